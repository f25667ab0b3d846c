import { lazy } from 'react';

export { useSignUpState } from './signUp/useSignUpState.ts';
export const LoginPage = lazy(() => import('./LoginPage.tsx'));
export const SetupPage = lazy(() => import('./SetupPage.tsx'));
export const SignUpPage = lazy(() => import('./signUp/SignUpPage.tsx'));
export const ForgotPasswordPage = lazy(() => import('./forgotPassword/ForgotPasswordPage.tsx'));
export const AuthLayout = lazy(async () => ({ default: (await import('./AuthLayout.tsx')).AuthLayout }));
export { ToFollowedLink, ToSignIn } from './followedLink.tsx';
export const ProviderReturnPage = lazy(() => import('./ProviderReturnPage.tsx'));
export { ProviderButton } from './ProviderButton.tsx';
