import { api, webhooks, type Webhook } from '@balcao/contracts';
import { Box, Button, DialogContent, Stack, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { History } from 'lucide-react';
import { useEffect, useState } from 'react';
import { call, queryClient, refetch, replaceRow, usePagedList } from '../../../client/index.ts';
import {
  CodeBlock,
  hairline,
  Modal,
  PagedRows,
  SwitchRow,
  toast,
  toastError,
  useTexts,
} from '../../../ui/index.ts';
import { RotateButton } from '../secrets/index.ts';
import { Delivery } from './Delivery.tsx';
import { texts } from './texts.ts';

/** An event for each delivery would double a busy company's traffic, so the open log asks instead. */
const REFRESH_MS = 2000;
const queryKey = ['webhookDeliveries'];

export function DeliveriesDialog({
  webhook,
  name,
  onClose,
}: {
  webhook: Webhook;
  name: string;
  onClose: () => void;
}) {
  const t = useTexts(texts);
  const [onlyFailed, setOnlyFailed] = useState(false);
  const params = { id: webhook.id };
  const list = usePagedList([...queryKey, webhook.id, onlyFailed], async (pageNumber) => {
    const query = { webhookId: webhook.id, status: onlyFailed ? ('failed' as const) : undefined, pageNumber };
    const { records, hasMore } = await call(api.webhooks.listDeliveries, { query });
    return { rows: records, hasMore };
  });
  useEffect(() => {
    const timer = setInterval(
      () => void queryClient.refetchQueries({ queryKey, type: 'active' }, { cancelRefetch: false }),
      REFRESH_MS,
    );
    return () => clearInterval(timer);
  }, []);

  const { mutate: run, isPending } = useMutation({
    mutationFn: (action: () => Promise<unknown>) => action(),
    onSuccess: () => refetch(queryKey),
    onError: toastError,
  });
  const replayFailed = async () => toast(t('replayed', await call(api.webhooks.replayFailed, { params })));

  return (
    <Modal title={t('deliveriesOf', { name })} width={680} onClose={onClose}>
      <DialogContent sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 3, pb: 5 }}>
        <Typography color="textSecondary">{t('secretHint')}</Typography>
        <CodeBlock name={t('secret')}>{webhook.secret}</CodeBlock>
        <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 2 }}>
          <Button disabled={isPending} onClick={() => run(() => call(api.webhooks.test, { params }))}>
            {t('test')}
          </Button>
          <Button disabled={isPending} onClick={() => run(replayFailed)}>
            {t('replayFailed')}
          </Button>
          <RotateButton
            label={t('rotate')}
            warning={t('rotateWarning')}
            onRotate={async () => replaceRow(webhooks, await call(api.webhooks.rotateSecret, { params }))}
          />
        </Stack>
        <SwitchRow id="only-failed" label={t('onlyFailed')} checked={onlyFailed} onChange={setOnlyFailed} />
        <Box sx={{ borderTop: hairline }}>
          <PagedRows {...list} search="" empty={{ icon: <History />, text: t('noDeliveries') }}>
            {(rows) =>
              rows.map((delivery) => (
                <Delivery
                  key={delivery.id}
                  delivery={delivery}
                  onReplay={() => run(() => call(api.webhooks.replay, { params: { id: delivery.id } }))}
                />
              ))
            }
          </PagedRows>
        </Box>
      </DialogContent>
    </Modal>
  );
}
