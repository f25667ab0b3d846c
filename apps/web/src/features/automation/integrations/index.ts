import { lazy } from 'react';

export const IntegrationsPage = lazy(() => import('./IntegrationsPage.tsx'));
