import { connections, type ContactList } from '@balcao/contracts';
import { LinearProgress, Stack, Typography } from '@mui/material';
import { useLanguage, useResourceList } from '../../../client/index.ts';
import { useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

/** How far the WhatsApp check of a list has come, or what it found. */
export function CheckProgress({
  list: { contactsCount, validCount, uncheckedCount },
}: {
  list: ContactList;
}) {
  const t = useTexts(texts);
  const language = useLanguage();
  const { rows = [] } = useResourceList(connections);
  const cannotCheck = rows.length > 0 && rows.every(({ abilities }) => !abilities.directory);
  const checked = contactsCount - uncheckedCount;
  const counts = {
    checked: checked.toLocaleString(language),
    valid: validCount.toLocaleString(language),
    total: contactsCount.toLocaleString(language),
  };
  return (
    <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', columnGap: 3 }}>
      <Typography color="textSecondary" noWrap sx={{ fontVariantNumeric: 'tabular-nums' }}>
        {t(
          contactsCount === 0
            ? 'noContacts'
            : uncheckedCount > 0
              ? cannotCheck
                ? 'cannotCheck'
                : 'checking'
              : 'checked',
          counts,
        )}
      </Typography>
      {uncheckedCount > 0 && !cannotCheck && (
        <LinearProgress
          aria-label={t('check')}
          variant="determinate"
          value={(checked / contactsCount) * 100}
          sx={{ flex: '0 0 72px', height: 6, borderRadius: 1, bgcolor: 'divider' }}
        />
      )}
    </Stack>
  );
}
