import { api, blocksPublishing, type Flow } from '@balcao/contracts';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { call, queryClient } from '../../../../client/index.ts';
import { toast, toastError, useTexts } from '../../../../ui/index.ts';
import type { DraftSaver } from './draftSaver.ts';
import { texts } from './texts.ts';

/** Publishes the draft as it is on screen, or opens the list of what keeps it back. */
export function usePublishing({ id }: Flow, saver: DraftSaver) {
  const t = useTexts(texts);
  const [isOpen, setOpen] = useState(false);
  const { mutate, isPending } = useMutation({
    async mutationFn() {
      const { revision, problems } = await saver.check();
      if (problems.some(blocksPublishing)) return setOpen(true);
      const flow = await call(api.flows.publish, { params: { id }, body: { revision } });
      queryClient.setQueryData(['flow', id], flow);
      if (flow.starts.length === 0) toast(t('publishedWithNoStart'), 'warning');
      else toast(t('publishedAs', { version: flow.version ?? '' }));
    },
    onError: toastError,
  });
  return { publish: () => mutate(), isPending, listing: { isOpen, onOpen: setOpen } };
}
