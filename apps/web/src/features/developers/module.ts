import { Code } from 'lucide-react';
import { sections, settingsGroups, type WebModule } from '../../ui/index.ts';
import { auditWordings } from '../accounts/audit/index.ts';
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
      keywords: { pt: 'webhook token chave', en: 'webhook token key', es: 'webhook token clave' },
      permission: 'api.manage',
      planFlag: 'useExternalApi',
      page: ApiPage,
    },
  ],
  extensions: [auditWordings.add(() => import('./auditWording.ts'))],
};
