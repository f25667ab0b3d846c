import { lazy } from 'react';

export const PanelsPage = lazy(() => import('./PanelsPage.tsx'));
export const TicketPanels = lazy(() => import('./TicketPanels.tsx'));
