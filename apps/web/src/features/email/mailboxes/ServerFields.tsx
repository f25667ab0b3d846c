import { mailProviders, type MailProviderName } from '@balcao/contracts';
import { Box, Stack } from '@mui/material';
import { SwitchField, TextField, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

/** The servers of a provider that is not listed, and what few mailboxes need. */
export function ServerFields({ provider }: { provider: MailProviderName }) {
  const t = useTexts(texts);
  const isOther = provider === 'other';
  const field = (name: 'senderName' | 'user' | 'checkedBy') => (
    <TextField name={`email.${name}`} label={t(name)} hint={t(`${name}Hint`)} spellCheck={false} />
  );
  return (
    <>
      {isOther &&
        (['imap', 'smtp'] as const).map((server) => (
          <Box key={server} sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr) 104px', gap: 4 }}>
            <TextField name={`email.${server}Host`} label={t(`${server}Host`)} spellCheck={false} />
            <TextField name={`email.${server}Port`} label={t(`${server}Port`)} type="number" />
          </Box>
        ))}
      <details>
        <Box component="summary" sx={{ cursor: 'pointer', color: 'text.secondary', py: 0.5 }}>
          {t('more')}
        </Box>
        <Stack sx={{ gap: 4, pt: 3 }}>
          {field('senderName')}
          {field('user')}
          {(isOther || !mailProviders[provider].checkedBy) && field('checkedBy')}
          {isOther && (
            <SwitchField
              name="email.isUnencrypted"
              label={t('isUnencrypted')}
              hint={t('isUnencryptedHint')}
            />
          )}
        </Stack>
      </details>
    </>
  );
}
