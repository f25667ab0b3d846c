import { lazy } from 'react';

export const SchedulesPage = lazy(() => import('./SchedulesPage.tsx'));
export const TicketScheduleDialog = lazy(() => import('./dialog/TicketScheduleDialog.tsx'));
export { useCompanyClock } from './useCompanyClock.ts';
