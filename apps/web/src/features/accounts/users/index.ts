import { lazy } from 'react';

export const ProfileDialog = lazy(() => import('./ProfileDialog.tsx'));
export const UsersPage = lazy(() => import('./UsersPage.tsx'));
export { useAllUsers } from './useAllUsers.ts';
