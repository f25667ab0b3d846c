import { lazy } from 'react';

export const SettingsPage = lazy(() => import('./SettingsPage.tsx'));
export { useSettings } from './useSettings.ts';
