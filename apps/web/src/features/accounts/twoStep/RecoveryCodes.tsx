import { Box, Button, Stack } from '@mui/material';
import { Copy, Download } from 'lucide-react';
import { copyText, Notice, toast, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

export function RecoveryCodes({ codes, onDone }: { codes: string[]; onDone: () => void }) {
  const t = useTexts(texts);
  const text = codes.join('\n');
  return (
    <>
      <Notice tone="warning">{t('keepCodes')}</Notice>
      <Box
        component="ul"
        aria-label={t('recoveryCodes')}
        sx={{
          columns: 2,
          m: 0,
          p: 3,
          listStyle: 'none',
          textAlign: 'center',
          font: '14px/24px monospace',
          borderRadius: 1,
          bgcolor: 'action.hover',
        }}
      >
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </Box>
      <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 2 }}>
        <Button startIcon={<Copy />} onClick={() => void copyText(text).then(() => toast(t('copied')))}>
          {t('copy')}
        </Button>
        <Button
          startIcon={<Download />}
          href={`data:text/plain,${encodeURIComponent(text)}`}
          download="balcao.txt"
        >
          {t('download')}
        </Button>
        <Button variant="contained" onClick={onDone} sx={{ ml: 'auto' }}>
          {t('kept')}
        </Button>
      </Stack>
    </>
  );
}
