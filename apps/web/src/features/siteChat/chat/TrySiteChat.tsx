import { api, connections, queues } from '@balcao/contracts';
import { Button } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { Globe } from 'lucide-react';
import { call, useLanguage, useResourceList } from '../../../client/index.ts';
import { toastError, useTexts } from '../../../ui/index.ts';
import { testPageOf } from './testPageOf.ts';
import { texts } from './texts.ts';

/** Makes a site chat if there is none, and then leads to its test page. */
export default function TrySiteChat() {
  const t = useTexts(texts);
  const language = useLanguage();
  const { rows } = useResourceList(connections);
  const { rows: [queue] = [] } = useResourceList(queues);
  const key = rows?.find(({ siteChat }) => siteChat)?.siteChat?.key;
  const { mutate, isPending } = useMutation({
    mutationFn: () =>
      call(api.connections.create, {
        body: { name: t('usualName'), channel: 'siteChat', queueIds: queue ? [queue.id] : [] },
      }),
    onError: toastError,
  });
  const look = { size: 'small', startIcon: <Globe />, sx: { mt: 2 } } as const;
  if (!rows) return null;
  return key ? (
    <Button {...look} href={testPageOf(key, language)} target="_blank">
      {t('openTestPage')}
    </Button>
  ) : (
    <Button {...look} loading={isPending} onClick={() => mutate()}>
      {t('tryIt')}
    </Button>
  );
}
