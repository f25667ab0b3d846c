import { Box, Button, Stack, Typography } from '@mui/material';
import { Download } from 'lucide-react';
import { CodeBlock, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

export function Report({ text }: { text: string }) {
  const t = useTexts(texts);
  return (
    <Stack sx={{ gap: 2 }}>
      <Stack direction="row" sx={{ alignItems: 'center', gap: 3 }}>
        <Box sx={{ flex: 1 }}>
          <Typography variant="subtitle2" component="h3">
            {t('report')}
          </Typography>
          <Typography variant="caption" component="p" color="textSecondary">
            {t('reportHint')}
          </Typography>
        </Box>
        <Button
          size="small"
          startIcon={<Download />}
          href={`data:text/plain;charset=utf-8,${encodeURIComponent(text)}`}
          download="balcao-test.txt"
        >
          {t('download')}
        </Button>
      </Stack>
      <CodeBlock name={t('report')}>{text}</CodeBlock>
    </Stack>
  );
}
