import { lazy } from 'react';

export const FirstSteps = lazy(() => import('./FirstSteps.tsx'));
export { useChecklist } from './useChecklist.ts';
