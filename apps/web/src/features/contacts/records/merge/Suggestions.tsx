import { api, type Contact } from '@balcao/contracts';
import { ButtonBase, Skeleton, Stack, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { call } from '../../../../client/index.ts';
import { ErrorState, hairline, Loading, useTexts } from '../../../../ui/index.ts';
import { ContactLabel } from '../ContactLabel.tsx';
import { texts } from './texts.ts';

export function Suggestions({
  onChoose,
}: {
  onChoose: (pair: Record<'kept' | 'absorbed', Contact>) => void;
}) {
  const t = useTexts(texts);
  const {
    data: pairs,
    error,
    refetch,
  } = useQuery({
    queryKey: ['duplicates'],
    queryFn: () => call(api.contacts.listDuplicates),
    gcTime: 0,
  });
  if (error) return <ErrorState error={error} onRetry={refetch} />;
  return (
    <Stack component="section" aria-label={t('suggestions')} sx={{ gap: 2, minHeight: 120 }}>
      <Typography sx={{ fontWeight: 500 }}>{t('suggestions')}</Typography>
      {!pairs && (
        <Loading rows={2}>
          <Skeleton height={48} />
        </Loading>
      )}
      {pairs?.length === 0 && <Typography color="textSecondary">{t('noSuggestions')}</Typography>}
      {pairs?.map((pair) => (
        <ButtonBase
          key={`${pair.kept.id} ${pair.absorbed.id}`}
          onClick={() => onChoose(pair)}
          sx={{
            display: 'grid',
            gridTemplateColumns: 'repeat(auto-fit, minmax(200px, 1fr))',
            gap: 2,
            p: 2,
            border: hairline,
            borderRadius: 1,
            textAlign: 'start',
            '&:hover': { bgcolor: 'action.hover' },
          }}
        >
          <ContactLabel contact={pair.kept} />
          <ContactLabel contact={pair.absorbed} />
        </ButtonBase>
      ))}
    </Stack>
  );
}
