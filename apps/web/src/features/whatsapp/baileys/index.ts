import { lazy } from 'react';
import type { ChannelScreens } from '../../channels/slots/index.ts';
import { WhatsAppIcon } from '../icon/index.ts';

export const baileysScreens: ChannelScreens = {
  name: 'baileys',
  label: { pt: 'Não oficial', en: 'Unofficial', es: 'No oficial' },
  icon: WhatsAppIcon,
  disconnectText: {
    pt: 'Para voltar a usar este número, será preciso ler o QR code de novo.',
    en: 'To use this number again you will have to scan the QR code again.',
    es: 'Para volver a usar este número habrá que escanear el código QR de nuevo.',
  },
  setupDialog: lazy(() => import('./PairingDialog.tsx')),
  statusDetails: lazy(() => import('./HistoryProgress.tsx')),
};
