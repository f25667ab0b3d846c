import { MessagesSquare, SquareKanban, Tag, Zap } from 'lucide-react';
import { mainSection, type WebModule } from '../../ui/index.ts';
import { settingsTabs } from '../accounts/settings/index.ts';
import { ClosingReasonsTab } from './closingReasons/index.ts';
import { KanbanPage } from './kanban/index.ts';
import { QuickMessagesPage } from './quickMessages/index.ts';
import { TagsPage } from './tags/index.ts';
import { InboxPage } from './tickets/index.ts';

export const inboxModule: WebModule = {
  screens: [
    {
      path: '/tickets',
      route: '/tickets/:uuid?',
      label: { pt: 'Atendimentos', en: 'Tickets', es: 'Atenciones' },
      icon: MessagesSquare,
      section: mainSection,
      order: 20,
      permission: 'tickets:work',
      page: InboxPage,
    },
    {
      path: '/kanban',
      label: { pt: 'Kanban', en: 'Kanban', es: 'Kanban' },
      icon: SquareKanban,
      section: mainSection,
      order: 30,
      permission: 'tickets:work',
      planFlag: 'useKanban',
      page: KanbanPage,
    },
    {
      path: '/quick-messages',
      label: { pt: 'Respostas rápidas', en: 'Quick messages', es: 'Respuestas rápidas' },
      icon: Zap,
      section: mainSection,
      order: 40,
      permission: 'quickMessages:manage',
      page: QuickMessagesPage,
    },
    {
      path: '/tags',
      label: { pt: 'Tags', en: 'Tags', es: 'Etiquetas' },
      icon: Tag,
      section: mainSection,
      order: 80,
      permission: 'tags:manage',
      page: TagsPage,
    },
  ],
  extensions: [
    settingsTabs.add({
      name: 'closingReasons',
      label: { pt: 'Motivos de encerramento', en: 'Closing reasons', es: 'Motivos de cierre' },
      permission: 'settings:manage',
      content: ClosingReasonsTab,
    }),
  ],
};
