import { api, draftChanges, type DraftChange } from '@balcao/contracts';
import { Box, Button, DialogActions, DialogContent, Stack, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { call, useStore } from '../../../client/index.ts';
import { hairline, Modal, Notice, sharedTexts, useTexts } from '../../../ui/index.ts';
import { changeDraft, useDraftStore, type ComposerToolProps } from '../../inbox/messages/index.ts';
import { Waiting, Written } from './parts.tsx';
import { taskNames } from './taskNames.ts';
import { changeNames, texts } from './texts.ts';

/** By ticket, what the agent had typed before the last replacement, and what took its place. */
const replaced = new Map<number, { before: string; after: string }>();

const chosenLook = { '&, &:hover': { borderColor: 'primary.main', bgcolor: 'action.selected' } };

/** The draft stays as it is until the agent takes the new one, and can be brought back after that. */
export default function RewriteDialog({ ticketId: id, onClose }: ComposerToolProps) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const nameOf = useTexts(changeNames);
  const draft = useDraftStore(id);
  const { reply: text } = useStore(draft);
  const { mutate, data, error, variables, isPending } = useMutation({
    mutationFn: (change: DraftChange) =>
      call(api.assistant.rewrite, { params: { id }, body: { text, change } }),
  });
  const last = replaced.get(id);
  const original = last?.after === text ? last.before : text;

  function replaceWith(reply: string) {
    replaced.set(id, { before: original, after: reply });
    changeDraft(draft, { reply });
    onClose();
  }

  return (
    <Modal title={useTexts(taskNames)('rewrite')} onClose={onClose} width={520}>
      <DialogContent sx={{ display: 'grid', gridAutoRows: 'max-content', gap: 3 }}>
        <Typography color="textSecondary" sx={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
          {text.trim() || t('noDraft')}
        </Typography>
        <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 2 }}>
          {draftChanges.map((change) => (
            <Button
              key={change}
              disabled={!text.trim()}
              aria-pressed={change === variables}
              onClick={() => !isPending && mutate(change)}
              sx={{ fontWeight: 400, ...(change === variables && chosenLook) }}
            >
              {nameOf(change)}
            </Button>
          ))}
        </Stack>
        <Box
          aria-live="polite"
          sx={{ display: 'grid', gap: 3, '&:not(:empty)': { pt: 3, borderTop: hairline } }}
        >
          {isPending && <Waiting />}
          {error && <Notice tone="error">{error.message}</Notice>}
          {data && <Written {...data} />}
        </Box>
      </DialogContent>
      <DialogActions>
        {original !== text && <Button onClick={() => replaceWith(original)}>{t('restore')}</Button>}
        <Button onClick={onClose}>{shared('cancel')}</Button>
        <Button variant="contained" disabled={!data} onClick={() => data && replaceWith(data.text)}>
          {t('replace')}
        </Button>
      </DialogActions>
    </Modal>
  );
}
