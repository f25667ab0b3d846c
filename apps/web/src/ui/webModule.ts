import type { Permission, PlanFlag, SignedInUser, Translated } from '@balcao/contracts';
import {
  BookUser,
  ChartColumn,
  MessagesSquare,
  Send,
  Settings,
  UsersRound,
  Zap,
  type LucideIcon,
} from 'lucide-react';
import type { ComponentType } from 'react';
import type { Registration } from './slots.tsx';

/** What a module's `module.ts` declares. It is in the first load, so its pages and dialogs should be lazy. */
export interface WebModule {
  screens?: Screen[];
  extensions?: Registration[];
}

/** A route behind sign-in, with its entry in the side menu and the palette. */
export interface Screen {
  path: string;
  /** When the route matches more than the menu's `path`. */
  route?: string;
  label: Translated;
  icon: LucideIcon;
  section: MenuSection;
  /** Its heading, among the settings. */
  group?: MenuGroup;
  /** Its place in the section or group, lowest first. */
  order: number;
  /** Other words by which people look for it among the settings. */
  keywords?: Translated;
  /** What is set on it, for that search too. */
  loadTopics?: (user: SignedInUser) => Promise<Topic[]>;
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

export interface Topic {
  path: string;
  label: Translated;
  keywords?: Translated;
}

export interface MenuGroup {
  label: Translated;
  order: number;
}

/** An entry of the rail. There is room for nine. */
export interface MenuSection extends MenuGroup {
  icon: LucideIcon;
}

export const sections = {
  inbox: { label: { pt: 'Atendimentos', en: 'Tickets', es: 'Tickets' }, icon: MessagesSquare, order: 10 },
  contacts: { label: { pt: 'Contatos', en: 'Contacts', es: 'Contactos' }, icon: BookUser, order: 20 },
  campaigns: { label: { pt: 'Campanhas', en: 'Campaigns', es: 'Campañas' }, icon: Send, order: 40 },
  automation: { label: { pt: 'Automação', en: 'Automation', es: 'Automatización' }, icon: Zap, order: 50 },
  team: { label: { pt: 'Equipe', en: 'Team', es: 'Equipo' }, icon: UsersRound, order: 70 },
  reports: { label: { pt: 'Relatórios', en: 'Reports', es: 'Informes' }, icon: ChartColumn, order: 80 },
  settings: {
    label: { pt: 'Configurações', en: 'Settings', es: 'Configuración' },
    icon: Settings,
    order: 90,
  },
} satisfies Record<string, MenuSection>;

export const settingsGroups = {
  company: { label: { pt: 'Empresa', en: 'Company', es: 'Empresa' }, order: 10 },
  people: { label: { pt: 'Pessoas', en: 'People', es: 'Personas' }, order: 20 },
  service: { label: { pt: 'Atendimento', en: 'Service', es: 'Atención' }, order: 30 },
  ai: {
    label: { pt: 'Inteligência artificial', en: 'Artificial intelligence', es: 'Inteligencia artificial' },
    order: 35,
  },
  automation: { label: { pt: 'Integrações', en: 'Integrations', es: 'Integraciones' }, order: 40 },
  platform: { label: { pt: 'Plataforma', en: 'Platform', es: 'Plataforma' }, order: 50 },
} satisfies Record<string, MenuGroup>;
