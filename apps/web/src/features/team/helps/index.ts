import { lazy } from 'react';

export const HelpsPage = lazy(() => import('./HelpsPage.tsx'));
