import { lazy } from 'react';

export const TodoPage = lazy(() => import('./TodoPage.tsx'));
