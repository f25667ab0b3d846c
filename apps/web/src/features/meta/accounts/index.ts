import type { SocialChannel } from '@balcao/contracts';
import { MessageSquareReply, type LucideIcon } from 'lucide-react';
import { lazy } from 'react';
import type { ChannelScreens, ConnectionAction } from '../../channels/slots/index.ts';
import { InstagramIcon, MessengerIcon } from './icons.ts';

const screensOf = (name: SocialChannel, label: string, icon: LucideIcon): ChannelScreens => ({
  name,
  label: { pt: label, en: label, es: label },
  icon,
  disconnectText: {
    pt: 'Nada sai por esta conta até ela ser verificada de novo. O que os clientes escreverem continua chegando.',
    en: 'Nothing leaves through this account until it is checked again. What customers write still arrives.',
    es: 'Nada sale por esta cuenta hasta que se verifique de nuevo. Lo que escriban los clientes sigue llegando.',
  },
  form: {
    fields: lazy(() => import('./AccountFields.tsx')),
    draftOf: (row) => ({
      [name]: { accessToken: '', appSecret: '', keepsFiles: row[name]?.keepsFiles ?? true },
    }),
  },
  setupDialog: lazy(() => import('./CheckDialog.tsx')),
  downReason: lazy(() => import('./DownReason.tsx')),
  statusDetails: lazy(() => import('./StatusDetails.tsx')),
});

export const socialScreens = [
  screensOf('instagram', 'Instagram', InstagramIcon),
  screensOf('messenger', 'Messenger', MessengerIcon),
];

export const commentsAction: ConnectionAction = {
  label: { pt: 'Comentários: {name}', en: 'Comments: {name}', es: 'Comentarios: {name}' },
  icon: MessageSquareReply,
  permission: 'connections.manage',
  isOffered: ({ abilities }) => abilities.comments,
  dialog: lazy(() => import('./CommentsDialog.tsx')),
};
