import { api } from '@balcao/contracts';
import { Button, CircularProgress, DialogActions, DialogContent, Stack, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useRef } from 'react';
import { call } from '../../../client/index.ts';
import { copyText, Modal, Notice, sharedTexts, toast, useTexts } from '../../../ui/index.ts';
import type { ComposerToolProps } from '../../inbox/messages/index.ts';
import { taskNames, type AssistantTask } from './taskNames.ts';
import { texts } from './texts.ts';

/** Waits for the AI. A summary is shown here, and a suggestion goes to the composer, unless this was closed first. */
export default function AssistantDialog({
  task,
  ticketId,
  onInsert,
  onClose,
}: ComposerToolProps & { task: AssistantTask }) {
  const t = useTexts(texts);
  const title = useTexts(taskNames)(task);
  const shared = useTexts(sharedTexts);
  const { mutate, data, error } = useMutation({
    mutationFn: () => call(api.assistant[task], { params: { id: ticketId } }),
  });
  const ask = () => mutate(undefined, { onSuccess: ({ text }) => task === 'suggest' && onInsert(text) });
  const askAtFirst = useEffectEvent(ask);
  useEffect(() => askAtFirst(), []);

  const closer = useRef<HTMLButtonElement>(null);
  function retry() {
    // The pressed button is about to go, and would take the focus out of the dialog.
    closer.current?.focus();
    ask();
  }

  return (
    <Modal title={title} onClose={onClose} width={480}>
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
