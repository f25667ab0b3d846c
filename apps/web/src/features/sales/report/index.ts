import { lazy } from 'react';

export const NeglectedDealsPage = lazy(() => import('./NeglectedDealsPage.tsx'));
export const SalesReportPage = lazy(() => import('./SalesReportPage.tsx'));
export { salesReportSections } from './slots.ts';
