import { ChartColumn } from 'lucide-react';
import { mainSection, type WebModule } from '../../ui/index.ts';
import { DashboardPage } from './dashboard/index.ts';

export const reportsModule: WebModule = {
  screens: [
    {
      path: '/',
      label: { pt: 'Dashboard', en: 'Dashboard', es: 'Panel' },
      icon: ChartColumn,
      section: mainSection,
      order: 10,
      permission: 'dashboard:read',
      page: DashboardPage,
    },
  ],
};
