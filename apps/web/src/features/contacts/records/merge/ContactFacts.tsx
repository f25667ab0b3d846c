import type { FullContact } from '@balcao/contracts';
import { Box, Typography } from '@mui/material';
import { sharedTexts, useTexts } from '../../../../ui/index.ts';
import { texts } from '../texts.ts';
import { useAccountFacts } from '../useAccountFacts.tsx';

/** The accounts, the e-mail, the origin and the extra fields. */
export function ContactFacts({ contact }: { contact: FullContact }) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const { email, whatsapp, extraInfo } = contact;
  const facts = [
    ...useAccountFacts(contact),
    { name: shared('email'), value: email },
    ...extraInfo,
    { name: t('origin'), value: whatsapp?.name },
  ].filter(({ value }) => value);
  if (facts.length === 0) return null;
  return (
    <Box component="dl" sx={{ display: 'grid', gap: 3, m: 0, overflowWrap: 'anywhere' }}>
      {facts.map(({ name, value }, place) => (
        <div key={`${place} ${name}`}>
          <Typography component="dt" color="textSecondary" sx={{ fontSize: 12, lineHeight: '16px' }}>
            {name}
          </Typography>
          <Typography component="dd" sx={{ whiteSpace: 'pre-line' }}>
            {value}
          </Typography>
        </div>
      ))}
    </Box>
  );
}
