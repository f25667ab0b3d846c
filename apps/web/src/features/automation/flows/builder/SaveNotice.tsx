import { api, type Flow } from '@balcao/contracts';
import { Box, Button, Stack } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { call, navigate, randomId, useStore } from '../../../../client/index.ts';
import { hairline, Notice, sharedTexts, toastError, useTexts } from '../../../../ui/index.ts';
import type { DraftSaver } from './draftSaver.ts';
import type { Editor } from './editor.ts';
import { texts } from './texts.ts';

interface Props {
  flow: Flow;
  editor: Editor;
  saver: DraftSaver;
  onReopen: () => void;
}

/** Says why the draft is not being saved, where waiting would not mend it. */
export function SaveNotice({ flow, editor, saver, onReopen }: Props) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const { status, error } = useStore(saver.state);
  const copy = useMutation({
    async mutationFn() {
      const name = t('copyOf', { name: flow.name.slice(0, 30), mark: randomId().slice(0, 4) });
      const params = { id: (await call(api.flows.create, { body: { name } })).id };
      const { revision } = await call(api.flows.showDraft, { params });
      await call(api.flows.saveDraft, { params, body: { revision, graph: editor.state.get().graph } });
      saver.discard();
      navigate(`/flows/${params.id}`);
    },
    onError: toastError,
  });
  if (status !== 'conflict' && status !== 'refused') return null;

  function takeTheirs() {
    saver.discard();
    onReopen();
  }

  return (
    <Box sx={{ p: 2, borderBottom: hairline }}>
      <Notice tone="error">
        <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 2 }}>
          <Box sx={{ flex: '1 1 280px' }}>
            {status === 'conflict' ? t('conflict') : t('refusedBecause', { cause: error?.message ?? '' })}
          </Box>
          <Button size="small" loading={copy.isPending} onClick={() => copy.mutate()}>
            {t('keepAsCopy')}
          </Button>
          {status === 'conflict' ? (
            <Button size="small" onClick={takeTheirs}>
              {t('takeTheirs')}
            </Button>
          ) : (
            <Button size="small" onClick={() => void saver.flush().catch(toastError)}>
              {shared('retry')}
            </Button>
          )}
        </Stack>
      </Notice>
    </Box>
  );
}
