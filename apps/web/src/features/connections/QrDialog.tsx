import { connections } from '@balcao/contracts';
import { Box, CircularProgress, DialogContent, Stack } from '@mui/material';
import { QRCodeSVG } from 'qrcode.react';
import { useEffect, useEffectEvent } from 'react';
import { useResourceList } from '../../client/index.ts';
import { hairline, Modal, toast, useTexts } from '../../ui/index.ts';
import { ConnectionState } from './ConnectionState.tsx';
import { SessionButtons } from './SessionButtons.tsx';
import { texts } from './texts.ts';

/** Follows the connection: each new code replaces the last, and pairing closes the dialog. */
export function QrDialog({ connectionId, onClose }: { connectionId: number; onClose: () => void }) {
  const t = useTexts(texts);
  const connection = useResourceList(connections).rows?.find(({ id }) => id === connectionId);
  const paired = connection?.status === 'CONNECTED';
  const finish = useEffectEvent(() => {
    toast(t('paired', { name: connection?.name ?? '' }));
    onClose();
  });
  useEffect(() => {
    if (paired) finish();
  }, [paired]);
  if (!connection) return null;

  return (
    <Modal title={t('qrTitle', { name: connection.name })} onClose={onClose}>
      <DialogContent sx={{ display: 'grid', justifyItems: 'center', gap: 4 }}>
        <Stack
          sx={{
            alignItems: 'center',
            justifyContent: 'center',
            gap: 4,
            width: 258,
            height: 258,
            overflow: 'hidden',
            border: hairline,
            borderRadius: '10px',
            textAlign: 'center',
          }}
        >
          {connection.qrcode ? (
            <QRCodeSVG value={connection.qrcode} size={256} marginSize={4} aria-label={t('qrCode')} />
          ) : (
            <>
              <ConnectionState connection={connection} />
              {connection.status === 'DISCONNECTED' ? (
                <SessionButtons connection={connection} />
              ) : (
                <CircularProgress size={20} aria-hidden />
              )}
            </>
          )}
        </Stack>
        <Box component="ol" sx={{ m: 0, pl: 5, color: 'text.secondary' }}>
          <li>{t('qrStep1')}</li>
          <li>{t('qrStep2')}</li>
          <li>{t('qrStep3')}</li>
        </Box>
      </DialogContent>
    </Modal>
  );
}
