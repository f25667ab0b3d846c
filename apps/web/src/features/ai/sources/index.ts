import { lazy } from 'react';

export const SourcesButton = lazy(() => import('./SourcesButton.tsx'));
