import { lazy } from 'react';
import type { ChannelScreens } from '../../channels/slots/index.ts';
import { WhatsAppIcon } from '../icon/index.ts';
import { draftOf } from './draftOf.ts';

const label = { pt: 'API oficial', en: 'Official API', es: 'API oficial' };

export const cloudApiScreens: ChannelScreens = {
  name: 'cloudApi',
  label,
  icon: WhatsAppIcon,
  disconnectText: {
    pt: 'Nada sai por este número até ele ser verificado de novo. O que os clientes escreverem continua chegando.',
    en: 'Nothing leaves through this number until it is checked again. What customers write still arrives.',
    es: 'Nada sale por este número hasta que se verifique de nuevo. Lo que escriban los clientes sigue llegando.',
  },
  form: { label, fields: lazy(() => import('./OfficialFields.tsx')), draftOf },
  setupDialog: lazy(() => import('./CheckDialog.tsx')),
};

export const SwitchToOfficial = lazy(() => import('./SwitchToOfficial.tsx'));
