import { lazy } from 'react';

export const PromptsPage = lazy(() => import('./PromptsPage.tsx'));
