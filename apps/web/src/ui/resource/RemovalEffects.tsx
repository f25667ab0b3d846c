import { api, removalEffectNames } from '@balcao/contracts';
import { Box, Skeleton } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { callUnchecked, useLanguage } from '../../client/index.ts';
import { Notice } from '../Notice.tsx';
import { RetryNotice } from '../RetryNotice.tsx';
import { useTexts } from '../useTexts.ts';

type Kind = keyof typeof api.removals;

export const hasRemovalEffects = (name: string): name is Kind => name in api.removals;

/** What else goes, or changes, with a record that is about to be deleted. */
export function RemovalEffects({ kind, id }: { kind: Kind; id: unknown }) {
  const t = useTexts(removalEffectNames);
  const language = useLanguage();
  const query = useQuery({
    queryKey: ['removal', kind, id],
    queryFn: () => callUnchecked(api.removals[kind], { params: { id } }),
    gcTime: 0,
    staleTime: Infinity,
  });
  if (!query.data) return query.error ? <RetryNotice query={query} /> : <Skeleton />;
  if (query.data.length === 0) return null;
  return (
    <Notice tone="warning">
      <Box component="ul" sx={{ m: 0, p: 0, listStyle: 'none', display: 'grid', gap: 1 }}>
        {query.data.map(({ effect, count, names }) => (
          <li key={effect}>
            {t(effect)}:{' '}
            <b>
              {names.join(', ') || count.toLocaleString(language)}
              {names.length > 0 && count > names.length && ` +${count - names.length}`}
            </b>
          </li>
        ))}
      </Box>
    </Notice>
  );
}
