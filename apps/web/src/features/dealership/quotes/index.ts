import { lazy } from 'react';

export const ContactQuotes = lazy(() => import('./ContactQuotes.tsx'));
export const QuoteDialog = lazy(() => import('./dialog/QuoteDialog.tsx'));
export const QuoteFigures = lazy(() => import('./QuoteFigures.tsx'));
