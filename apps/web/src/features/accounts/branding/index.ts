import { lazy } from 'react';

export const BrandingPage = lazy(() => import('./BrandingPage.tsx'));
