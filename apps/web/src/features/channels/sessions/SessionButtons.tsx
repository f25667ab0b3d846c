import { api, can, connections } from '@balcao/contracts';
import { Button, Stack, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { QrCode } from 'lucide-react';
import { useState } from 'react';
import { call, refetchResource, useLanguage, useUser } from '../../../client/index.ts';
import { ConfirmDialog, sharedTexts, SlotContent, toastError, useTexts } from '../../../ui/index.ts';
import { screensOf, sessionButtons, type SessionButtonProps } from '../slots/index.ts';
import { stateTexts } from './stateTexts.ts';
import { texts } from './texts.ts';

/** What can be done next, in each of the six states. A channel with no pairing is checked instead. */
export function SessionButtons({ connection, onShow }: SessionButtonProps) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const states = useTexts(stateTexts);
  const language = useLanguage();
  const [confirming, setConfirming] = useState(false);
  const manages = can(useUser(), 'connections.manage');
  const { id, name, status, downReason, number, qrcode } = connection;
  const { pairing } = connection.abilities;
  const { setupLabel, disconnectText } = screensOf(connection) ?? {};

  async function ask(action: 'retry' | 'newQrCode' | 'disconnect') {
    await call(api.connections[action], { params: { id } });
    await refetchResource(connections);
    if (action === 'newQrCode' || (manages && !pairing && action === 'retry')) onShow?.();
  }
  const { mutate, isPending } = useMutation({ mutationFn: ask, onError: toastError });
  if (!manages && pairing && !number)
    return (
      <Typography variant="caption" color="textSecondary">
        {t('askAdmin')}
      </Typography>
    );

  return (
    <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 1.5 }}>
      {status === 'OPENING' && (
        <Button size="small" loading loadingPosition="start">
          {states('OPENING')}
        </Button>
      )}
      {status === 'qrcode' && (
        // An admin's code takes any number, so whoever is not sent it asks for their own.
        <Button
          size="small"
          startIcon={<QrCode />}
          disabled={isPending}
          onClick={qrcode ? onShow : () => mutate('newQrCode')}
        >
          {t('showQr')}
        </Button>
      )}
      {manages && setupLabel && status === 'CONNECTED' && (
        <Button size="small" onClick={onShow}>
          {setupLabel[language]}
        </Button>
      )}
      {!pairing && status !== 'OPENING' && (status !== 'CONNECTED' || (manages && !setupLabel)) && (
        <Button size="small" disabled={isPending} onClick={() => mutate('retry')}>
          {t(setupLabel ? 'turnOn' : 'check')}
        </Button>
      )}
      {manages && downReason && <SlotContent slot={sessionButtons} props={{ connection, onShow }} />}
      {pairing && status === 'DISCONNECTED' && (
        <>
          <Button size="small" disabled={isPending} onClick={() => mutate('retry')}>
            {shared('retry')}
          </Button>
          <Button size="small" disabled={isPending} onClick={() => mutate('newQrCode')}>
            {t('newQr')}
          </Button>
        </>
      )}
      {!manages && pairing && status === 'TIMEOUT' && downReason !== 'suspended' && (
        <Button size="small" disabled={isPending} onClick={() => mutate('retry')}>
          {shared('retry')}
        </Button>
      )}
      {manages && ['CONNECTED', 'PAIRING', 'TIMEOUT'].includes(status) && (
        <Button size="small" onClick={() => setConfirming(true)}>
          {t('disconnect')}
        </Button>
      )}
      {confirming && (
        <ConfirmDialog
          title={t('disconnectTitle', { name })}
          text={disconnectText?.[language] ?? ''}
          confirmLabel={t('disconnect')}
          onConfirm={() => ask('disconnect')}
          onClose={() => setConfirming(false)}
        />
      )}
    </Stack>
  );
}
