import { lazy } from 'react';

export const FlowsPage = lazy(() => import('./list/FlowsPage.tsx'));
export const BuilderPage = lazy(() => import('./builder/BuilderPage.tsx'));
export const StartFlowDialog = lazy(() => import('./StartFlowDialog.tsx'));
export { useAgentFlows } from './useAgentFlows.ts';
