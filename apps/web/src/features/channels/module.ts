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
        pt: 'whatsapp número qr code parear token canal instagram messenger facebook telegram e-mail site chat',
        en: 'whatsapp number qr code pair token channel instagram messenger facebook telegram e-mail site chat',
        es: 'whatsapp número qr vincular token canal instagram messenger facebook telegram correo sitio chat',
      },
      permission: 'connections.reconnect',
      page: ConnectionsPage,
      badge: ConnectionsWarning,
    },
  ],
};
