import { lazy } from 'react';

export const SequencesPage = lazy(() => import('./SequencesPage.tsx'));
export const TicketSequencesDialog = lazy(() => import('./TicketSequencesDialog.tsx'));
