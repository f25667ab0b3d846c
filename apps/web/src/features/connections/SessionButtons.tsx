import { api, connections, type Connection } from '@balcao/contracts';
import { Button, Stack } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { QrCode } from 'lucide-react';
import { useState } from 'react';
import { call, refetchResource } from '../../client/index.ts';
import { ConfirmDialog, sharedTexts, toastError, useTexts } from '../../ui/index.ts';
import { texts as officialTexts } from './official/texts.ts';
import { stateTexts, texts } from './texts.ts';

/** What can be done next, in each of the six states. `onShow` opens the QR code, or an official connection's check. */
export function SessionButtons({ connection, onShow }: { connection: Connection; onShow?: () => void }) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const states = useTexts(stateTexts);
  const official = useTexts(officialTexts);
  const [confirming, setConfirming] = useState(false);
  const { id, name, status, isOfficial } = connection;

  async function ask(action: 'retry' | 'newQrCode' | 'disconnect') {
    await call(api.connections[action], { params: { id } });
    await refetchResource(connections);
    if (action === 'newQrCode' || (isOfficial && action === 'retry')) onShow?.();
  }
  const { mutate, isPending } = useMutation({ mutationFn: ask, onError: toastError });

  return (
    <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 1.5 }}>
      {status === 'OPENING' && (
        <Button size="small" loading loadingPosition="start">
          {states('OPENING')}
        </Button>
      )}
      {status === 'qrcode' && (
        <Button size="small" startIcon={<QrCode />} onClick={onShow}>
          {t('showQr')}
        </Button>
      )}
      {isOfficial && status !== 'OPENING' && (
        <Button size="small" disabled={isPending} onClick={() => mutate('retry')}>
          {official('check')}
        </Button>
      )}
      {!isOfficial && status === 'DISCONNECTED' && (
        <>
          <Button size="small" disabled={isPending} onClick={() => mutate('retry')}>
            {shared('retry')}
          </Button>
          <Button size="small" disabled={isPending} onClick={() => mutate('newQrCode')}>
            {t('newQr')}
          </Button>
        </>
      )}
      {['CONNECTED', 'PAIRING', 'TIMEOUT'].includes(status) && (
        <Button size="small" onClick={() => setConfirming(true)}>
          {t('disconnect')}
        </Button>
      )}
      {confirming && (
        <ConfirmDialog
          title={t('disconnectTitle', { name })}
          text={(isOfficial ? official : t)('disconnectText')}
          confirmLabel={t('disconnect')}
          onConfirm={() => ask('disconnect')}
          onClose={() => setConfirming(false)}
        />
      )}
    </Stack>
  );
}
