import { CircleHelp, ListChecks, Megaphone, MessageCircle } from 'lucide-react';
import { adminSection, mainSection, type WebModule } from '../../ui/index.ts';
import { inboxAdvice } from '../inbox/tickets/index.ts';
import { AnnouncementsPage } from './announcements/index.ts';
import { ChatsPage, UnreadChatsDot } from './chats/index.ts';
import { useFirstSteps } from './checklist/index.ts';
import { HelpsPage } from './helps/index.ts';
import { TodoPage } from './todo/index.ts';

export const teamModule: WebModule = {
  screens: [
    {
      path: '/todolist',
      label: { pt: 'Tarefas', en: 'To-do list', es: 'Tareas' },
      icon: ListChecks,
      section: mainSection,
      order: 50,
      permission: 'account:use',
      page: TodoPage,
    },
    {
      path: '/chats',
      route: '/chats/:uuid?',
      label: { pt: 'Chat interno', en: 'Internal chat', es: 'Chat interno' },
      icon: MessageCircle,
      section: mainSection,
      order: 90,
      permission: 'chats:use',
      planFlag: 'useInternalChat',
      page: ChatsPage,
      badge: UnreadChatsDot,
    },
    {
      path: '/helps',
      label: { pt: 'Ajuda', en: 'Help', es: 'Ayuda' },
      icon: CircleHelp,
      section: mainSection,
      order: 100,
      permission: 'account:use',
      page: HelpsPage,
    },
    {
      path: '/announcements',
      label: { pt: 'Informativos', en: 'Announcements', es: 'Anuncios' },
      icon: Megaphone,
      section: adminSection,
      order: 10,
      permission: 'platform:manage',
      page: AnnouncementsPage,
    },
  ],
  extensions: [inboxAdvice.add({ useContent: useFirstSteps })],
};
