import { can } from '@balcao/contracts';
import { Box, DialogContent, Tab, Tabs, useMediaQuery } from '@mui/material';
import { useEffect, useEffectEvent, useState } from 'react';
import { useUser } from '../../../client/index.ts';
import { hairline, Modal, phone, toast, useTexts } from '../../../ui/index.ts';
import type { ConnectionDialogProps } from '../../channels/slots/index.ts';
import { HistoryChoice } from './HistoryChoice.tsx';
import { PairingCode } from './PairingCode.tsx';
import { QrCode } from './QrCode.tsx';
import { texts } from './texts.ts';

type Way = 'byQrCode' | 'byCode';

/** Follows the connection: each new code replaces the last, and pairing closes the dialog. */
export default function PairingDialog({ connection, onClose }: ConnectionDialogProps) {
  const t = useTexts(texts);
  const user = useUser();
  // A phone cannot scan its own screen.
  const [way, setWay] = useState<Way>(useMediaQuery(phone, { noSsr: true }) ? 'byCode' : 'byQrCode');
  const paired = connection.status === 'CONNECTED';
  const finish = useEffectEvent(() => {
    toast(t('paired', { name: connection.name }));
    onClose();
  });
  useEffect(() => {
    if (paired) finish();
  }, [paired]);

  return (
    <Modal title={t('title', { name: connection.name })} onClose={onClose} width={440}>
      <DialogContent sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 4, pt: 0 }}>
        {can(user, 'connections.administer') && <HistoryChoice connection={connection} />}
        <Tabs
          value={way}
          variant="fullWidth"
          onChange={(_event, chosen: Way) => setWay(chosen)}
          sx={{ borderBottom: hairline }}
        >
          <Tab value="byQrCode" label={t('byQrCode')} />
          <Tab value="byCode" label={t('byCode')} />
        </Tabs>
        {way === 'byQrCode' ? <QrCode connection={connection} /> : <PairingCode connection={connection} />}
        <Box component="ol" sx={{ m: 0, pl: 5, color: 'text.secondary' }}>
          <li>{t('openWhatsApp')}</li>
          <li>{t('tapLink')}</li>
          <li>{t(way === 'byQrCode' ? 'pointCamera' : 'typeCode')}</li>
        </Box>
      </DialogContent>
    </Modal>
  );
}
