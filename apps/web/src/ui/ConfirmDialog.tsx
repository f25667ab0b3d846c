import { Button, DialogActions, DialogContent, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Modal } from './Modal.tsx';
import { Notice } from './Notice.tsx';
import { sharedTexts } from './texts.ts';
import { useTexts } from './useTexts.ts';

interface Props {
  title: string;
  text: string;
  confirmLabel: string;
  color?: 'error' | 'primary';
  onConfirm: () => Promise<unknown>;
  onClose: () => void;
  children?: ReactNode;
}

/** Asks before something that cannot be undone, and stays open to show a refusal. */
export function ConfirmDialog({
  title,
  text,
  confirmLabel,
  color = 'error',
  onConfirm,
  onClose,
  children,
}: Props) {
  const t = useTexts(sharedTexts);
  const { mutate, isPending, error } = useMutation({ mutationFn: onConfirm, onSuccess: onClose });
  return (
    <Modal title={title} onClose={onClose}>
      <DialogContent sx={{ display: 'grid', gap: 3 }}>
        <Typography color="textSecondary">{text}</Typography>
        {children}
        {error && <Notice tone="error">{error.message}</Notice>}
      </DialogContent>
      <DialogActions>
        <Button onClick={onClose}>{t('cancel')}</Button>
        <Button variant="contained" color={color} loading={isPending} onClick={() => mutate()}>
          {confirmLabel}
        </Button>
      </DialogActions>
    </Modal>
  );
}
