import { Smartphone } from 'lucide-react';
import { sections, settingsGroups, type WebModule } from '../../ui/index.ts';
import { ConnectionsPage, ConnectionsWarning } from './connections/index.ts';

export const channelsModule: WebModule = {
  screens: [
    {
      path: '/connections',
      label: { pt: 'Conexões', en: 'Connections', es: 'Conexiones' },
      icon: Smartphone,
      section: sections.settings,
      group: settingsGroups.service,
      order: 10,
      keywords: {
        pt: 'whatsapp número qr code parear token',
        en: 'whatsapp number qr code pair token',
        es: 'whatsapp número qr vincular token',
      },
      permission: 'connections.reconnect',
      page: ConnectionsPage,
      badge: ConnectionsWarning,
    },
  ],
};
