import { Button, DialogActions, DialogContent } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { Modal, Notice, sharedTexts, useTexts } from '../../../ui/index.ts';
import { Waiting } from './parts.tsx';

interface Props<Answer> {
  title: string;
  ask: () => Promise<Answer>;
  /** Not called once the dialog is closed. */
  onAnswer?: (answer: Answer) => void;
  action: { label: string; onClick: (answer: Answer) => void };
  onClose: () => void;
  children: (answer: Answer) => ReactNode;
}

/** Asks the AI as it opens, and shows the answer. */
export function AssistantDialog<Answer>({ title, ask, onAnswer, action, onClose, children }: Props<Answer>) {
  const shared = useTexts(sharedTexts);
  const { mutate, data, error } = useMutation({ mutationFn: ask });
  const start = () => mutate(undefined, { onSuccess: onAnswer });
  const startAtFirst = useEffectEvent(start);
  useEffect(() => startAtFirst(), []);

  const closer = useRef<HTMLButtonElement>(null);
  function retry() {
    // The pressed button is about to go, and would take the focus out of the dialog.
    closer.current?.focus();
    start();
  }

  return (
    <Modal title={title} onClose={onClose} width={480}>
      <DialogContent aria-live="polite" sx={{ display: 'grid', gridAutoRows: 'max-content', gap: 3 }}>
        {error && <Notice tone="error">{error.message}</Notice>}
        {data ? children(data) : !error && <Waiting />}
      </DialogContent>
      <DialogActions>
        <Button ref={closer} onClick={onClose}>
          {shared(data ? 'close' : 'cancel')}
        </Button>
        {error && (
          <Button variant="contained" onClick={retry}>
            {shared('retry')}
          </Button>
        )}
        {data && (
          <Button variant="contained" onClick={() => action.onClick(data)}>
            {action.label}
          </Button>
        )}
      </DialogActions>
    </Modal>
  );
}
