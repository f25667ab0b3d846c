import { Layers, ScrollText, Settings, UsersRound } from 'lucide-react';
import { adminSection, type WebModule } from '../../ui/index.ts';
import { AuditPage } from './audit/index.ts';
import { QueuesPage } from './queues/index.ts';
import { SettingsPage } from './settings/index.ts';
import { storeScreens } from './stores/index.ts';
import { UsersPage } from './users/index.ts';

export const accountsModule: WebModule = {
  screens: [
    {
      path: '/queues',
      label: { pt: 'Filas', en: 'Queues', es: 'Colas' },
      icon: Layers,
      section: adminSection,
      order: 40,
      permission: 'queues:manage',
      page: QueuesPage,
    },
    {
      path: '/users',
      label: { pt: 'Usuários', en: 'Users', es: 'Usuarios' },
      icon: UsersRound,
      section: adminSection,
      order: 70,
      permission: 'users:manage',
      page: UsersPage,
    },
    ...storeScreens,
    {
      path: '/audit',
      label: { pt: 'Auditoria', en: 'Audit log', es: 'Auditoría' },
      icon: ScrollText,
      section: adminSection,
      order: 90,
      permission: 'audit:read',
      page: AuditPage,
    },
    {
      path: '/settings',
      label: { pt: 'Configurações', en: 'Settings', es: 'Configuración' },
      icon: Settings,
      section: adminSection,
      order: 120,
      permission: ['settings:manage', 'platform:manage'],
      page: SettingsPage,
    },
  ],
};
