import { lazy } from 'react';

export const TagsPage = lazy(() => import('./TagsPage.tsx'));
