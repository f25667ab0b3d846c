import { describeError, mergedFields } from '@balcao/contracts';
import { Skeleton, Stack, Typography } from '@mui/material';
import { useLanguage } from '../../../../client/index.ts';
import { ErrorState, hairline, Loading, Notice, useTexts } from '../../../../ui/index.ts';
import { ContactFacts } from './ContactFacts.tsx';
import { ContactLabel } from '../ContactLabel.tsx';
import { useFullContact } from '../useFullContact.ts';
import { texts } from './texts.ts';

/** The contact that a merge would leave, by the rule that the server applies. */
export function MergePreview({ keptId, absorbedId }: { keptId: number; absorbedId: number }) {
  const t = useTexts(texts);
  const language = useLanguage();
  const queries = [useFullContact(keptId), useFullContact(absorbedId)];
  const [kept, absorbed] = queries.map(({ data }) => data);
  const failed = queries.find(({ error }) => error);
  if (failed?.error) return <ErrorState error={failed.error} onRetry={failed.refetch} />;
  if (!kept || !absorbed)
    return (
      <Loading rows={3}>
        <Skeleton height={40} />
      </Loading>
    );
  if (kept.hasHiddenTickets || absorbed.hasHiddenTickets)
    return <Notice tone="warning">{describeError('ERR_HIDDEN_TICKET', language)}</Notice>;

  const result = {
    ...kept,
    ...mergedFields(kept, absorbed, language),
    accounts: [...kept.accounts, ...absorbed.accounts],
    profilePicUrl: kept.profilePicUrl ?? absorbed.profilePicUrl,
    whatsapp: kept.whatsapp ?? absorbed.whatsapp,
  };
  return (
    <Stack component="section" aria-label={t('result')} sx={{ gap: 2 }}>
      <Typography sx={{ fontWeight: 500 }}>{t('result')}</Typography>
      <Stack sx={{ gap: 3, p: 3, border: hairline, borderRadius: 1 }}>
        <ContactLabel contact={{ ...result, accounts: [], email: '' }} />
        <ContactFacts contact={result} />
      </Stack>
      <Typography color="textSecondary">
        {t(kept.number && absorbed.number ? 'consequencesForNumbers' : 'consequences')}
      </Typography>
    </Stack>
  );
}
