import { Activity, ChartColumn } from 'lucide-react';
import { sections, type WebModule } from '../../ui/index.ts';
import { DashboardPage } from './dashboard/index.ts';
import { SupervisionPage } from './supervision/index.ts';

export const reportsModule: WebModule = {
  screens: [
    {
      path: '/',
      label: { pt: 'Dashboard', en: 'Dashboard', es: 'Panel' },
      icon: ChartColumn,
      section: sections.reports,
      order: 10,
      permission: 'dashboard.read',
      page: DashboardPage,
    },
    {
      path: '/supervision',
      label: { pt: 'Supervisão', en: 'Supervision', es: 'Supervisión' },
      icon: Activity,
      section: sections.reports,
      order: 20,
      permission: 'supervision.read',
      page: SupervisionPage,
    },
  ],
};
