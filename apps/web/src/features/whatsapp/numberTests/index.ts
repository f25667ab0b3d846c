import { lazy } from 'react';

export const NumberTestDialog = lazy(() => import('./NumberTestDialog.tsx'));
