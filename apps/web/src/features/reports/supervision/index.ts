import { lazy } from 'react';

export const SupervisionPage = lazy(() => import('./SupervisionPage.tsx'));
