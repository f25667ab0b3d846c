import { Typography } from '@mui/material';
import { sharedTexts } from './texts.ts';
import { hairline } from './theme/tokens.ts';
import { useTexts } from './useTexts.ts';

/** Under a picker that shows only its best matches. */
export function TypeForMoreHint() {
  const t = useTexts(sharedTexts);
  return (
    <Typography
      variant="caption"
      component="div"
      color="textSecondary"
      sx={{ px: 2, pt: 1.5, pb: 1, borderTop: hairline }}
    >
      {t('typeForMore')}
    </Typography>
  );
}
