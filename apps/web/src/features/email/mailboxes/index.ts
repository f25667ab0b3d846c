import { Mail } from 'lucide-react';
import { lazy } from 'react';
import type { ChannelScreens } from '../../channels/slots/index.ts';
import { draftOf } from './draftOf.ts';

export const emailScreens: ChannelScreens = {
  name: 'email',
  label: { pt: 'E-mail', en: 'E-mail', es: 'Correo' },
  icon: Mail,
  disconnectText: {
    pt: 'Nada entra nem sai por esta caixa. O que estiver na caixa de entrada é buscado quando ela voltar.',
    en: 'Nothing comes or goes through this mailbox. What has reached its inbox is fetched when it is back.',
    es: 'Nada entra ni sale por este buzón. Lo que llegue a su bandeja de entrada se recoge cuando vuelva.',
  },
  form: { fields: lazy(() => import('./MailboxFields.tsx')), draftOf },
  setupDialog: lazy(() => import('./MailboxDialog.tsx')),
};

export const SignInReturnPage = lazy(() => import('./SignInReturnPage.tsx'));
