import { Box, Paper, Portal, Stack } from '@mui/material';
import { CircleAlert, CircleCheck, Info, TriangleAlert, X } from 'lucide-react';
import { createStore, useStore } from '../client/index.ts';
import { ActionIcon } from './ActionIcon.tsx';
import { sharedTexts } from './texts.ts';
import { floatingShadow } from './theme/tokens.ts';
import { useTexts } from './useTexts.ts';

const tones = {
  success: { icon: CircleCheck, milliseconds: 3000 },
  info: { icon: Info, milliseconds: 8000 },
  warning: { icon: TriangleAlert, milliseconds: 8000 },
  error: { icon: CircleAlert, milliseconds: 8000 },
};

interface Toast {
  text: string;
  tone: keyof typeof tones;
}

const toasts = createStore<Toast[]>([]);
const dismiss = (gone: Toast) => toasts.set(toasts.get().filter((shown) => shown !== gone));

export function toast(text: string, tone: Toast['tone'] = 'success'): void {
  const added = { text, tone };
  toasts.set([...toasts.get().filter((shown) => shown.text !== text), added].slice(-3));
  setTimeout(() => dismiss(added), tones[tone].milliseconds);
}

export const toastError = (error: Error): void => toast(error.message, 'error');

export function Toasts() {
  const t = useTexts(sharedTexts);
  const shown = useStore(toasts);
  return (
    <Portal>
      <Stack
        role="status"
        sx={{
          position: 'fixed',
          inset: 'auto 16px 80px',
          zIndex: 'snackbar',
          alignItems: 'center',
          gap: 2,
          pointerEvents: 'none',
        }}
      >
        {shown.map((one) => (
          <Paper
            key={one.text}
            variant="outlined"
            sx={{
              display: 'flex',
              alignItems: 'center',
              gap: 2,
              p: 1,
              pl: 3,
              maxWidth: 480,
              borderRadius: '10px',
              boxShadow: floatingShadow,
              pointerEvents: 'auto',
            }}
          >
            <Box component={tones[one.tone].icon} sx={{ color: `${one.tone}.main` }} />
            {one.text}
            <ActionIcon label={t('close')} icon={X} onClick={() => dismiss(one)} />
          </Paper>
        ))}
      </Stack>
    </Portal>
  );
}
