import { lazy } from 'react';

export const KanbanPage = lazy(() => import('./KanbanPage.tsx'));
