import { lazy } from 'react';

export const RecipesPage = lazy(() => import('./RecipesPage.tsx'));
