import { lazy } from 'react';

export const TwoStepDialog = lazy(() => import('./TwoStepDialog.tsx'));
export const RemoveTwoStepButton = lazy(() => import('./RemoveTwoStepButton.tsx'));
export const TwoStepRequiredPage = lazy(() => import('./TwoStepRequiredPage.tsx'));
