import { lazy } from 'react';

export const ContactTasks = lazy(() => import('./ContactTasks.tsx'));
export const TasksPage = lazy(() => import('./TasksPage.tsx'));
export const TicketTaskDialog = lazy(() => import('./TicketTaskDialog.tsx'));
