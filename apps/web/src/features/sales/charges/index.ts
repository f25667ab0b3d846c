import { lazy } from 'react';

export const ChargeDialog = lazy(() => import('./ChargeDialog.tsx'));
export const ContactCharges = lazy(() => import('./ContactCharges.tsx'));
export const PaymentAccountPage = lazy(() => import('./PaymentAccountPage.tsx'));
export const TicketChargeDialog = lazy(() => import('./TicketChargeDialog.tsx'));
