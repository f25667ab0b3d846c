import { lazy } from 'react';

export const HostedInvoicesTab = lazy(() => import('./invoices/HostedInvoicesTab.tsx'));
export const InvoicesPage = lazy(() => import('./invoices/InvoicesPage.tsx'));
export const SubscriptionPage = lazy(() => import('./SubscriptionPage.tsx'));
export { DueDateGate } from './DueDateGate.tsx';
