import { can, hasFeature } from '@balcao/contracts';
import { CalendarClock, Files, ListChecks, ListOrdered, Send, SlidersHorizontal } from 'lucide-react';
import { sections, settingsGroups, type WebModule } from '../../ui/index.ts';
import { auditWordings } from '../accounts/audit/index.ts';
import { ticketActions } from '../inbox/tickets/index.ts';
import { CampaignReportPage, CampaignSettingsPage, CampaignsPage } from './campaigns/index.ts';
import { ContactListsPage } from './contactLists/index.ts';
import { FileListsPage } from './fileLists/index.ts';
import { SchedulesPage, TicketScheduleDialog } from './schedules/index.ts';
import { SequencesPage, TicketSequencesDialog } from './sequences/index.ts';

const SEQUENCES = { pt: 'Sequências', en: 'Sequences', es: 'Secuencias' };

export const outreachModule: WebModule = {
  screens: [
    {
      path: '/schedules',
      label: { pt: 'Agendamentos', en: 'Schedules', es: 'Programaciones' },
      icon: CalendarClock,
      section: sections.inbox,
      order: 30,
      permission: 'schedules.manage',
      planFlag: 'useSchedules',
      page: SchedulesPage,
    },
    {
      path: '/campaigns',
      label: { pt: 'Campanhas', en: 'Campaigns', es: 'Campañas' },
      icon: Send,
      section: sections.campaigns,
      order: 10,
      permission: 'campaigns.manage',
      planFlag: 'useCampaigns',
      page: CampaignsPage,
      subpages: { '/campaign/:campaignId/report': CampaignReportPage },
    },
    {
      path: '/contact-lists',
      route: '/contact-lists/:contactListId?/contacts?',
      label: { pt: 'Listas de contatos', en: 'Contact lists', es: 'Listas de contactos' },
      icon: ListOrdered,
      section: sections.campaigns,
      order: 20,
      permission: 'campaigns.manage',
      planFlag: 'useCampaigns',
      page: ContactListsPage,
    },
    {
      path: '/campaigns-config',
      label: { pt: 'Ajustes de campanhas', en: 'Campaign settings', es: 'Ajustes de campañas' },
      icon: SlidersHorizontal,
      section: sections.campaigns,
      order: 30,
      permission: 'campaigns.manage',
      planFlag: 'useCampaigns',
      page: CampaignSettingsPage,
    },
    {
      path: '/sequences',
      label: SEQUENCES,
      icon: ListChecks,
      section: sections.automation,
      order: 30,
      permission: 'automation.manage',
      page: SequencesPage,
    },
    {
      path: '/files',
      label: { pt: 'Listas de arquivos', en: 'File lists', es: 'Listas de archivos' },
      icon: Files,
      section: sections.settings,
      group: settingsGroups.service,
      order: 60,
      permission: 'fileLists.manage',
      page: FileListsPage,
    },
  ],
  extensions: [
    ticketActions.add({
      id: 'schedule',
      label: { pt: 'Agendamento', en: 'Schedule a message', es: 'Programar mensaje' },
      icon: CalendarClock,
      isOffered: (user) => hasFeature(user.company, 'useSchedules') && can(user, 'schedules.manage'),
      dialog: TicketScheduleDialog,
    }),
    ticketActions.add({
      id: 'sequences',
      label: SEQUENCES,
      icon: ListChecks,
      isOffered: (user, { isGroup }) => !isGroup && can(user, 'messages.send'),
      dialog: TicketSequencesDialog,
    }),
    auditWordings.add(() => import('./auditWording.ts')),
  ],
};
