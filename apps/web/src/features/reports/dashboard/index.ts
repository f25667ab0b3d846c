import { lazy } from 'react';

export const DashboardPage = lazy(() => import('./DashboardPage.tsx'));
export { Panel } from './Panel.tsx';
export { PeriodFilter, type Period } from './PeriodFilter.tsx';
export { Choice } from './Choice.tsx';
