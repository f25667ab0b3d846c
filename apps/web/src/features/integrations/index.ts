import { lazy } from 'react';

export const IntegrationsPage = lazy(() => import('./IntegrationsPage.tsx'));
export { useIntegrations } from './useIntegrations.ts';
