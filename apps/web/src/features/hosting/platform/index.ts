import { lazy } from 'react';

export const CompaniesTab = lazy(() => import('./companies/CompaniesTab.tsx'));
export const HelpsTab = lazy(() => import('./helps/HelpsTab.tsx'));
export const PlansTab = lazy(() => import('./plans/PlansTab.tsx'));
