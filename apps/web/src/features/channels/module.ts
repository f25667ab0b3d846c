import { Smartphone } from 'lucide-react';
import { adminSection, type WebModule } from '../../ui/index.ts';
import { ConnectionsPage, ConnectionsWarning } from './connections/index.ts';

export const channelsModule: WebModule = {
  screens: [
    {
      path: '/connections',
      label: { pt: 'Conexões', en: 'Connections', es: 'Conexiones' },
      icon: Smartphone,
      section: adminSection,
      order: 20,
      permission: 'connections:reconnect',
      page: ConnectionsPage,
      badge: ConnectionsWarning,
    },
  ],
};
