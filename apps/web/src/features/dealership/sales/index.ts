import { lazy } from 'react';

export const SalesReportPage = lazy(() => import('./SalesReportPage.tsx'));
