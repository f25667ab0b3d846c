import { lazy } from 'react';

export const SessionsDialog = lazy(() => import('./SessionsDialog.tsx'));
