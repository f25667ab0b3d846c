import { lazy } from 'react';

export const ApiPage = lazy(() => import('./ApiPage.tsx'));
