import { can, connections } from '@balcao/contracts';
import { ListChecks, MessageSquareShare, MessagesSquare, SquareKanban, Tag, Zap } from 'lucide-react';
import { useResourceList } from '../../client/index.ts';
import { sections, settingsGroups, type WebModule } from '../../ui/index.ts';
import { settingsTabs } from '../accounts/settings/index.ts';
import { contactSections } from '../contacts/records/index.ts';
import { ClosingReasonsTab } from './closingReasons/index.ts';
import { KanbanPage } from './kanban/index.ts';
import { QuickMessagesPage } from './quickMessages/index.ts';
import { TagsPage } from './tags/index.ts';
import { ContactTasks, TasksPage, TicketTaskDialog } from './tasks/index.ts';
import { InboxPage, OtherChannelDialog, ticketActions } from './tickets/index.ts';

export const inboxModule: WebModule = {
  screens: [
    {
      path: '/tickets',
      route: '/tickets/:uuid?',
      label: { pt: 'Atendimentos', en: 'Tickets', es: 'Tickets' },
      icon: MessagesSquare,
      section: sections.inbox,
      order: 10,
      permission: 'tickets.read',
      page: InboxPage,
    },
    {
      path: '/kanban',
      label: { pt: 'Kanban', en: 'Kanban', es: 'Kanban' },
      icon: SquareKanban,
      section: sections.inbox,
      order: 20,
      permission: 'tickets.read',
      planFlag: 'useKanban',
      page: KanbanPage,
    },
    {
      path: '/todolist',
      label: { pt: 'Tarefas', en: 'Tasks', es: 'Tareas' },
      icon: ListChecks,
      section: sections.team,
      order: 10,
      permission: 'tasks.manage',
      page: TasksPage,
    },
    {
      path: '/quick-messages',
      label: { pt: 'Respostas rápidas', en: 'Quick messages', es: 'Respuestas rápidas' },
      icon: Zap,
      section: sections.settings,
      group: settingsGroups.service,
      order: 30,
      keywords: { pt: 'atalho', en: 'shortcut canned', es: 'atajo' },
      permission: 'quickMessages.manage',
      page: QuickMessagesPage,
    },
    {
      path: '/tags',
      label: { pt: 'Tags', en: 'Tags', es: 'Etiquetas' },
      icon: Tag,
      section: sections.settings,
      group: settingsGroups.service,
      order: 50,
      keywords: { pt: 'etiqueta kanban', en: 'label kanban', es: 'tag kanban' },
      permission: 'tags.manage',
      page: TagsPage,
    },
  ],
  extensions: [
    contactSections.add(ContactTasks),
    ticketActions.add({
      id: 'task',
      label: { pt: 'Nova tarefa', en: 'New task', es: 'Nueva tarea' },
      icon: ListChecks,
      isOffered: (user) => can(user, 'tasks.manage') && can(user, 'contacts.read'),
      dialog: TicketTaskDialog,
    }),
    ticketActions.add({
      id: 'otherChannel',
      label: {
        pt: 'Continuar em outro canal',
        en: 'Continue on another channel',
        es: 'Continuar en otro canal',
      },
      icon: MessageSquareShare,
      isOffered: (user, { isGroup }) => can(user, 'tickets.manage') && !isGroup,
      useHasChoices: () =>
        useResourceList(connections).rows?.some(({ abilities }) => !abilities.numbers) ?? false,
      dialog: OtherChannelDialog,
    }),
    settingsTabs.add({
      name: 'closingReasons',
      label: { pt: 'Motivos de encerramento', en: 'Closing reasons', es: 'Motivos de cierre' },
      permission: 'settings.manage',
      content: ClosingReasonsTab,
    }),
  ],
};
