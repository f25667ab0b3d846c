import { Code } from 'lucide-react';
import { adminSection, type WebModule } from '../../ui/index.ts';
import { ApiPage } from './sendApi/index.ts';

export const developersModule: WebModule = {
  screens: [
    {
      path: '/messages-api',
      label: { pt: 'API', en: 'API', es: 'API' },
      icon: Code,
      section: adminSection,
      order: 80,
      permission: 'api:manage',
      planFlag: 'useExternalApi',
      page: ApiPage,
    },
  ],
};
