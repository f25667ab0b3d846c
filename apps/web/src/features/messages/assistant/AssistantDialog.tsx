import { api } from '@balcao/contracts';
import { Button, CircularProgress, DialogActions, DialogContent, Stack, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useRef } from 'react';
import { call } from '../../../client/index.ts';
import { copyText, Modal, Notice, sharedTexts, toast, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

export type AssistantTask = 'suggest' | 'summarise';

interface Props {
  task: AssistantTask;
  ticketId: number;
  onSuggestion: (text: string) => void;
  onClose: () => void;
}

/** Waits for the AI. A summary is shown here, and a suggestion goes to the composer, unless this was closed first. */
export default function AssistantDialog({ task, ticketId, onSuggestion, onClose }: Props) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const { mutate, data, error } = useMutation({
    mutationFn: () => call(api.assistant[task], { params: { id: ticketId } }),
  });
  const ask = () => mutate(undefined, { onSuccess: ({ text }) => task === 'suggest' && onSuggestion(text) });
  const askAtFirst = useEffectEvent(ask);
  useEffect(() => askAtFirst(), []);

  const closer = useRef<HTMLButtonElement>(null);
  function retry() {
    // The pressed button is about to go, and would take the focus out of the dialog.
    closer.current?.focus();
    ask();
  }

  return (
    <Modal title={t(task)} onClose={onClose} width={480}>
      <DialogContent aria-live="polite" sx={{ display: 'grid', gap: 3 }}>
        {error && <Notice tone="error">{error.message}</Notice>}
        {!error && !data && (
          <Stack direction="row" sx={{ alignItems: 'center', gap: 3, color: 'text.secondary' }}>
            <CircularProgress size={16} aria-hidden /> {t('reading')}
          </Stack>
        )}
        {data && (
          <>
            <Typography sx={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>{data.text}</Typography>
            <Typography variant="caption" color="textSecondary">
              {t('caution')}
            </Typography>
          </>
        )}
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
          <Button variant="contained" onClick={() => void copyText(data.text).then(() => toast(t('copied')))}>
            {t('copy')}
          </Button>
        )}
      </DialogActions>
    </Modal>
  );
}
