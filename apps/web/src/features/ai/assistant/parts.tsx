import type { Suggestion } from '@balcao/contracts';
import { CircularProgress, Stack, Typography } from '@mui/material';
import { Notice, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

export function Waiting() {
  const t = useTexts(texts);
  return (
    <Stack direction="row" sx={{ alignItems: 'center', gap: 3, color: 'text.secondary' }}>
      <CircularProgress size={16} aria-hidden /> {t('writing')}
    </Stack>
  );
}

export function Written({ text, unsourcedPrice }: Suggestion) {
  const t = useTexts(texts);
  return (
    <>
      <Typography sx={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>{text}</Typography>
      {unsourcedPrice && <Notice tone="warning">{t('unsourcedPrice', { price: unsourcedPrice })}</Notice>}
    </>
  );
}
