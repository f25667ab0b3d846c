import { lazy } from 'react';

export const SchedulesPage = lazy(() => import('./SchedulesPage.tsx'));
export const TicketScheduleDialog = lazy(() => import('./dialog/TicketScheduleDialog.tsx'));
