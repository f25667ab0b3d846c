import { lazy } from 'react';

export const TestQuestionsPage = lazy(() => import('./TestQuestionsPage.tsx'));
export const TryChangesButton = lazy(() => import('./TryChangesButton.tsx'));
