import { Code, PanelRight } from 'lucide-react';
import { sections, settingsGroups, type WebModule } from '../../ui/index.ts';
import { auditWordings } from '../accounts/audit/index.ts';
import { ticketSections } from '../inbox/tickets/index.ts';
import { PanelsPage, TicketPanels } from './panels/index.ts';
import { ApiPage } from './sendApi/index.ts';

export const developersModule: WebModule = {
  screens: [
    {
      path: '/messages-api',
      label: { pt: 'API', en: 'API', es: 'API' },
      icon: Code,
      section: sections.settings,
      group: settingsGroups.automation,
      order: 30,
      keywords: { pt: 'webhook token chave mcp', en: 'webhook token key mcp', es: 'webhook token clave mcp' },
      permission: 'api.manage',
      planFlag: 'useExternalApi',
      page: ApiPage,
    },
    {
      path: '/panels',
      label: { pt: 'Painéis', en: 'Panels', es: 'Paneles' },
      icon: PanelRight,
      section: sections.settings,
      group: settingsGroups.automation,
      order: 35,
      keywords: { pt: 'erp pedidos iframe', en: 'erp orders iframe', es: 'erp pedidos iframe' },
      permission: 'api.manage',
      planFlag: 'useExternalApi',
      page: PanelsPage,
    },
  ],
  extensions: [auditWordings.add(() => import('./auditWording.ts')), ticketSections.add(TicketPanels)],
};
