import { lazy } from 'react';

export const ContactDeals = lazy(() => import('./ContactDeals.tsx'));
export const DealsPage = lazy(() => import('./DealsPage.tsx'));
export { DealDialog } from './DealDialog.tsx';
export { DealTable } from './DealTable.tsx';
export { originNames } from './texts.ts';
export { refetchDeals, useContactDeals, useDealTitle, useLiveDeals } from './useDeals.ts';
