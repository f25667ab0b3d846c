import { can, hasFeature, type Permission, type PlanFlag, type SignedInUser } from '@balcao/contracts';
import {
  BadgeCheck,
  BadgePercent,
  BookUser,
  CreditCard,
  Handshake,
  Landmark,
  Motorbike,
  Store,
  CalendarClock,
  ChartColumn,
  Files,
  ListOrdered,
  CircleHelp,
  Code,
  Layers,
  ListChecks,
  Megaphone,
  MessageCircle,
  MessagesSquare,
  Receipt,
  ScrollText,
  Send,
  Settings,
  SlidersHorizontal,
  Smartphone,
  Sparkles,
  SquareKanban,
  Tag,
  UsersRound,
  Workflow,
  Zap,
  type LucideIcon,
} from 'lucide-react';
import type { ComponentType } from 'react';
import { AnnouncementsPage } from '../features/announcements/index.ts';
import { AuditPage } from '../features/audit/index.ts';
import {
  CampaignReportPage,
  CampaignSettingsPage,
  CampaignsPage,
  PausedWarning,
} from '../features/campaigns/index.ts';
import { ChatsPage, UnreadChatsDot } from '../features/chats/index.ts';
import { InvoicesPage, SubscriptionPage } from '../features/billing/index.ts';
import { ConnectionsPage, ConnectionsWarning } from '../features/connections/index.ts';
import { ContactListsPage } from '../features/contactLists/index.ts';
import { ContactsPage } from '../features/contacts/index.ts';
import { DashboardPage } from '../features/dashboard/index.ts';
import { dealershipPage, hasDealership } from '../features/dealership/index.ts';
import { ApiPage } from '../features/external/index.ts';
import { FileListsPage } from '../features/fileLists/index.ts';
import { HelpsPage } from '../features/helps/index.ts';
import { IntegrationsPage } from '../features/integrations/index.ts';
import { KanbanPage } from '../features/kanban/index.ts';
import { PromptsPage } from '../features/prompts/index.ts';
import { QueuesPage } from '../features/queues/index.ts';
import { QuickMessagesPage } from '../features/quickMessages/index.ts';
import { SalesReportPage } from '../features/sales/index.ts';
import { SchedulesPage } from '../features/schedules/index.ts';
import { SettingsPage } from '../features/settings/index.ts';
import { TagsPage } from '../features/tags/index.ts';
import { InboxPage } from '../features/tickets/index.ts';
import { TodoPage } from '../features/todo/index.ts';
import { UsersPage } from '../features/users/index.ts';
import type { texts } from './texts.ts';

export interface Screen {
  path: string;
  /** When the route matches more than the menu's `path`. */
  route?: string;
  label: keyof typeof texts;
  icon: LucideIcon;
  /** Of several, any one opens it. */
  permission: Permission | Permission[];
  planFlag?: PlanFlag;
  /** Where this says no, its route still works. */
  isInMenu?: (user: SignedInUser) => boolean;
  page: ComponentType;
  badge?: ComponentType;
  /** Pages that it leads to, by route. They are in no menu, and open to the same people. */
  subpages?: Record<string, ComponentType>;
}

export const mayOpen = (user: SignedInUser, { permission, planFlag }: Screen): boolean =>
  [permission].flat().some((one) => can(user, one)) && (!planFlag || hasFeature(user.company, planFlag));

export const isOffered = (user: SignedInUser, screen: Screen): boolean =>
  mayOpen(user, screen) && (screen.isInMenu?.(user) ?? true);

const dealership = { permission: 'dealership:manage', isInMenu: hasDealership } as const;

/** Every screen behind sign-in, as the side menu groups them. The routes are made from this too. */
export const sections: { label?: keyof typeof texts; screens: Screen[] }[] = [
  {
    screens: [
      { path: '/', label: 'dashboard', icon: ChartColumn, permission: 'dashboard:read', page: DashboardPage },
      {
        path: '/tickets',
        route: '/tickets/:uuid?',
        label: 'tickets',
        icon: MessagesSquare,
        permission: 'tickets:work',
        page: InboxPage,
      },
      {
        path: '/kanban',
        label: 'kanban',
        icon: SquareKanban,
        permission: 'tickets:work',
        planFlag: 'useKanban',
        page: KanbanPage,
      },
      {
        path: '/quick-messages',
        label: 'quickMessages',
        icon: Zap,
        permission: 'quickMessages:manage',
        page: QuickMessagesPage,
      },
      { path: '/todolist', label: 'todo', icon: ListChecks, permission: 'account:use', page: TodoPage },
      {
        path: '/contacts',
        label: 'contacts',
        icon: BookUser,
        permission: 'contacts:manage',
        page: ContactsPage,
      },
      {
        path: '/schedules',
        label: 'schedules',
        icon: CalendarClock,
        permission: 'schedules:manage',
        planFlag: 'useSchedules',
        page: SchedulesPage,
      },
      { path: '/tags', label: 'tags', icon: Tag, permission: 'tags:manage', page: TagsPage },
      {
        path: '/chats',
        route: '/chats/:uuid?',
        label: 'chats',
        icon: MessageCircle,
        permission: 'chats:use',
        planFlag: 'useInternalChat',
        page: ChatsPage,
        badge: UnreadChatsDot,
      },
      { path: '/helps', label: 'helps', icon: CircleHelp, permission: 'account:use', page: HelpsPage },
    ],
  },
  {
    label: 'campaigns',
    screens: [
      {
        path: '/campaigns',
        label: 'campaigns',
        icon: Send,
        permission: 'campaigns:manage',
        planFlag: 'useCampaigns',
        page: CampaignsPage,
        badge: PausedWarning,
        subpages: { '/campaign/:campaignId/report': CampaignReportPage },
      },
      {
        path: '/contact-lists',
        route: '/contact-lists/:contactListId?/contacts?',
        label: 'contactLists',
        icon: ListOrdered,
        permission: 'campaigns:manage',
        planFlag: 'useCampaigns',
        page: ContactListsPage,
      },
      {
        path: '/campaigns-config',
        label: 'campaignSettings',
        icon: SlidersHorizontal,
        permission: 'campaigns:manage',
        planFlag: 'useCampaigns',
        page: CampaignSettingsPage,
      },
    ],
  },
  {
    label: 'dealership',
    screens: [
      { path: '/lojas', label: 'stores', icon: Store, ...dealership, page: dealershipPage('StoresPage') },
      {
        path: '/vendedores',
        label: 'sellers',
        icon: UsersRound,
        ...dealership,
        page: dealershipPage('SellersPage'),
      },
      {
        path: '/motos-ativas',
        label: 'motorcycles',
        icon: Motorbike,
        ...dealership,
        page: dealershipPage('MotorcyclesPage'),
        subpages: {
          '/new-moto': dealershipPage('MotorcycleFormPage'),
          '/edit-moto/:id': dealershipPage('MotorcycleFormPage'),
          '/vincular-consorcio/:id': dealershipPage('ConsortiumLinksPage'),
        },
      },
      {
        path: '/taxas-cartao',
        label: 'cardFees',
        icon: CreditCard,
        ...dealership,
        page: dealershipPage('CardBrandsPage'),
      },
      {
        path: '/consorcio',
        label: 'consortiums',
        icon: Handshake,
        ...dealership,
        page: dealershipPage('ConsortiumsPage'),
        subpages: { '/add-consorcio': dealershipPage('ConsortiumsPage') },
      },
      {
        path: '/financiamento',
        label: 'financings',
        icon: Landmark,
        ...dealership,
        page: dealershipPage('FinancingsPage'),
        subpages: { '/vincular-motos-financiamento/:id': dealershipPage('FinancedMotorcyclesPage') },
      },
      {
        path: '/motorcycle-promotions',
        label: 'promotions',
        icon: BadgePercent,
        ...dealership,
        page: dealershipPage('PromotionsPage'),
      },
      {
        path: '/configuracao-ia',
        label: 'aiConfigurations',
        icon: Sparkles,
        ...dealership,
        page: dealershipPage('AiConfigurationsPage'),
        subpages: {
          '/configuracao-ia/novo': dealershipPage('AiWizardPage'),
          '/configuracao-ia/editar/:id': dealershipPage('AiWizardPage'),
        },
      },
      {
        path: '/sales-report',
        label: 'salesReport',
        icon: ChartColumn,
        ...dealership,
        page: SalesReportPage,
      },
    ],
  },
  {
    label: 'administration',
    screens: [
      {
        path: '/announcements',
        label: 'announcements',
        icon: Megaphone,
        permission: 'platform:manage',
        page: AnnouncementsPage,
      },
      {
        path: '/connections',
        label: 'connections',
        icon: Smartphone,
        permission: 'connections:manage',
        page: ConnectionsPage,
        badge: ConnectionsWarning,
      },
      {
        path: '/files',
        label: 'fileLists',
        icon: Files,
        permission: 'fileLists:manage',
        page: FileListsPage,
      },
      { path: '/queues', label: 'queues', icon: Layers, permission: 'queues:manage', page: QueuesPage },
      {
        path: '/queue-integration',
        label: 'integrations',
        icon: Workflow,
        permission: 'integrations:manage',
        planFlag: 'useIntegrations',
        page: IntegrationsPage,
      },
      {
        path: '/prompts',
        label: 'prompts',
        icon: Sparkles,
        permission: 'prompts:manage',
        planFlag: 'useOpenAi',
        page: PromptsPage,
      },
      { path: '/users', label: 'users', icon: UsersRound, permission: 'users:manage', page: UsersPage },
      {
        path: '/messages-api',
        label: 'api',
        icon: Code,
        permission: 'api:manage',
        planFlag: 'useExternalApi',
        page: ApiPage,
      },
      { path: '/audit', label: 'audit', icon: ScrollText, permission: 'audit:read', page: AuditPage },
      { path: '/financeiro', label: 'billing', icon: Receipt, permission: 'billing:pay', page: InvoicesPage },
      {
        path: '/subscription',
        label: 'subscription',
        icon: BadgeCheck,
        permission: 'billing:pay',
        page: SubscriptionPage,
      },
      {
        path: '/settings',
        label: 'settings',
        icon: Settings,
        permission: ['settings:manage', 'platform:manage'],
        page: SettingsPage,
      },
    ],
  },
];
