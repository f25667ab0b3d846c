import { lazy } from 'react';

export const ClosingReasonsTab = lazy(() => import('./ClosingReasonsTab.tsx'));
