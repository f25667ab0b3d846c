import { lazy } from 'react';

export const SignInPolicyPage = lazy(() => import('./SignInPolicyPage.tsx'));
