import { lazy } from 'react';

export const ContactQuotes = lazy(() => import('./ContactQuotes.tsx'));
export const QuoteDialog = lazy(() => import('./dialog/QuoteDialog.tsx'));
