import { lazy } from 'react';

export const StopSummaryPage = lazy(() => import('./StopSummaryPage.tsx'));
export { SummarySwitch } from './SummarySwitch.tsx';
