import { lazy } from 'react';

export const PipelinesPage = lazy(() => import('./PipelinesPage.tsx'));
export { stageChoices, usePipelines } from './usePipelines.ts';
