import { lazy } from 'react';

export const ReplySearchDialog = lazy(() => import('./search/ReplySearchDialog.tsx'));
export const SourcesPage = lazy(() => import('./sources/SourcesPage.tsx'));
export const UnansweredPage = lazy(() => import('./unanswered/UnansweredPage.tsx'));
