import { CircleHelp, Megaphone, MessageCircle } from 'lucide-react';
import { sections, settingsGroups, type WebModule } from '../../ui/index.ts';
import { inboxAdvice } from '../inbox/tickets/index.ts';
import { AnnouncementsPage } from './announcements/index.ts';
import { ChatsPage, UnreadChatsDot } from './chats/index.ts';
import { useFirstSteps } from './checklist/index.ts';
import { HelpsPage } from './helps/index.ts';

export const teamModule: WebModule = {
  screens: [
    {
      path: '/chats',
      route: '/chats/:uuid?',
      label: { pt: 'Chat interno', en: 'Internal chat', es: 'Chat interno' },
      icon: MessageCircle,
      section: sections.team,
      order: 20,
      permission: 'chats.use',
      planFlag: 'useInternalChat',
      page: ChatsPage,
      badge: UnreadChatsDot,
    },
    {
      path: '/helps',
      label: { pt: 'Ajuda', en: 'Help', es: 'Ayuda' },
      icon: CircleHelp,
      section: sections.team,
      order: 30,
      permission: 'account.use',
      page: HelpsPage,
    },
    {
      path: '/announcements',
      label: { pt: 'Informativos', en: 'Announcements', es: 'Anuncios' },
      icon: Megaphone,
      section: sections.settings,
      group: settingsGroups.platform,
      order: 10,
      permission: 'platform.manage',
      page: AnnouncementsPage,
    },
  ],
  extensions: [inboxAdvice.add({ useContent: useFirstSteps })],
};
