import { lazy } from 'react';

export const ConversionsPage = lazy(() => import('./ConversionsPage.tsx'));
export const TrackedLinksPage = lazy(() => import('./TrackedLinksPage.tsx'));
