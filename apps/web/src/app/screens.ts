import type { Permission } from '@balcao/contracts';
import { Layers, MessagesSquare, Settings, Smartphone, UsersRound, type LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import { ConnectionsPage, ConnectionsWarning } from '../features/connections/index.ts';
import { QueuesPage } from '../features/queues/index.ts';
import { SettingsPage } from '../features/settings/index.ts';
import { InboxPage } from '../features/tickets/index.ts';
import { UsersPage } from '../features/users/index.ts';
import type { texts } from './texts.ts';

export interface Screen {
  path: string;
  /** When the route matches more than the menu's `path`. */
  route?: string;
  label: keyof typeof texts;
  icon: LucideIcon;
  permission: Permission;
  page: ComponentType;
  badge?: ComponentType;
}

/** Every screen behind sign-in, as the side menu groups them. The routes are made from this too. */
export const sections: { label?: keyof typeof texts; screens: Screen[] }[] = [
  {
    screens: [
      {
        path: '/tickets',
        route: '/tickets/:uuid?',
        label: 'tickets',
        icon: MessagesSquare,
        permission: 'tickets:work',
        page: InboxPage,
      },
    ],
  },
  {
    label: 'administration',
    screens: [
      {
        path: '/connections',
        label: 'connections',
        icon: Smartphone,
        permission: 'connections:manage',
        page: ConnectionsPage,
        badge: ConnectionsWarning,
      },
      { path: '/queues', label: 'queues', icon: Layers, permission: 'queues:manage', page: QueuesPage },
      { path: '/users', label: 'users', icon: UsersRound, permission: 'users:manage', page: UsersPage },
      {
        path: '/settings',
        label: 'settings',
        icon: Settings,
        permission: 'settings:manage',
        page: SettingsPage,
      },
    ],
  },
];
