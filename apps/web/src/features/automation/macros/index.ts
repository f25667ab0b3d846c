import { lazy } from 'react';

export const MacrosPage = lazy(() => import('./MacrosPage.tsx'));
export const RunMacroDialog = lazy(() => import('./RunMacroDialog.tsx'));
