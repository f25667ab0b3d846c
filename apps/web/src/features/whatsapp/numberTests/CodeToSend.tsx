import type { NumberTest } from '@balcao/contracts';
import { Box, Stack, Typography } from '@mui/material';
import { QRCodeSVG } from 'qrcode.react';
import { useTexts, writeNumber } from '../../../ui/index.ts';
import { texts } from './texts.ts';

export function CodeToSend({ test: { code, link }, number }: { test: NumberTest; number: string }) {
  const t = useTexts(texts);
  return (
    <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 4 }}>
      <Box sx={{ flex: '1 1 180px' }}>
        <Box component="code" sx={{ font: '600 20px/28px monospace', userSelect: 'all' }}>
          {code}
        </Box>
        <Typography>{t('to', { number: writeNumber(number) })}</Typography>
        <Typography color="textSecondary" sx={{ mt: 2 }}>
          {t('scan')}
        </Typography>
      </Box>
      <QRCodeSVG value={link} size={132} marginSize={4} aria-label={t('link')} />
    </Stack>
  );
}
