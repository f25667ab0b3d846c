import { Dialog, Stack, Typography } from '@mui/material';
import { X } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { ActionIcon } from './ActionIcon.tsx';
import { sharedTexts } from './texts.ts';
import { useTexts } from './useTexts.ts';

interface Props {
  title: string;
  onClose: () => void;
  width?: number;
  /** For forms: a stray click beside the dialog must not lose what was typed. */
  ignoreBackdrop?: boolean;
  children: ReactNode;
}

/** A dialog, or a sheet on phones. It is open for as long as it is rendered. */
export function Modal({ title, onClose, width = 420, ignoreBackdrop, children }: Props) {
  const t = useTexts(sharedTexts);
  const titleId = useId();
  return (
    <Dialog
      open
      aria-labelledby={titleId}
      onClose={(_event, reason) => {
        if (reason !== 'backdropClick' || !ignoreBackdrop) onClose();
      }}
      slotProps={{ paper: { sx: { maxWidth: width } } }}
    >
      <Stack direction="row" sx={{ alignItems: 'center', gap: 2, p: 3, pl: 5 }}>
        <Typography id={titleId} variant="h2" sx={{ flex: 1, overflowWrap: 'anywhere' }}>
          {title}
        </Typography>
        <ActionIcon label={t('close')} icon={X} onClick={onClose} />
      </Stack>
      {children}
    </Dialog>
  );
}
