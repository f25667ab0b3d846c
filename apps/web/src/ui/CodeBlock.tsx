import { Box } from '@mui/material';
import { Copy } from 'lucide-react';
import { ActionIcon } from './ActionIcon.tsx';
import { copyText } from './copyText.ts';
import { toast } from './Toasts.tsx';
import { useTexts, type Texts } from './useTexts.ts';

const texts = {
  copy: { pt: 'Copiar: {name}', en: 'Copy: {name}', es: 'Copiar: {name}' },
  copied: { pt: 'Copiado.', en: 'Copied.', es: 'Copiado.' },
} satisfies Texts;

/** Text for a machine, with a button that copies it. */
export function CodeBlock({ name, children: code }: { name: string; children: string }) {
  const t = useTexts(texts);
  return (
    <Box sx={{ display: 'flex', alignItems: 'start', p: 1, borderRadius: 1, bgcolor: 'action.hover' }}>
      <Box
        component="pre"
        sx={{
          flex: 1,
          m: 0,
          px: 2,
          py: 1.5,
          font: '12px/20px monospace',
          whiteSpace: 'pre-wrap',
          overflowWrap: 'anywhere',
        }}
      >
        {code}
      </Box>
      <ActionIcon
        label={t('copy', { name })}
        icon={Copy}
        onClick={() => void copyText(code).then(() => toast(t('copied')))}
      />
    </Box>
  );
}
