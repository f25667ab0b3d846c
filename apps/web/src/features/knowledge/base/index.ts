import { lazy } from 'react';

export const SearchDialog = lazy(() => import('./search/SearchDialog.tsx'));
export const SourcesPage = lazy(() => import('./sources/SourcesPage.tsx'));
export const UnansweredPage = lazy(() => import('./unanswered/UnansweredPage.tsx'));
