import { Send } from 'lucide-react';
import { lazy } from 'react';
import type { ChannelScreens } from '../../channels/slots/index.ts';

export const telegramScreens: ChannelScreens = {
  name: 'telegram',
  label: { pt: 'Telegram', en: 'Telegram', es: 'Telegram' },
  icon: Send,
  disconnectText: {
    pt: 'Nada entra nem sai por este bot. O Telegram guarda por um dia o que os clientes escreverem.',
    en: 'Nothing comes or goes through this bot. Telegram keeps for a day what customers write.',
    es: 'Nada entra ni sale por este bot. Telegram guarda por un día lo que escriban los clientes.',
  },
  form: { fields: lazy(() => import('./BotFields.tsx')), draftOf: () => ({ telegram: { token: '' } }) },
  setupDialog: lazy(() => import('./BotDialog.tsx')),
  downReason: lazy(() => import('./DownReason.tsx')),
};
