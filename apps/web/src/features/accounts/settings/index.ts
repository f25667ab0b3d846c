import { lazy } from 'react';

export const SettingsPage = lazy(() => import('./SettingsPage.tsx'));
export { useSettings } from './useSettings.ts';
export { texts as settingTexts } from './texts.ts';
export { settingsSwitches, settingsTabs } from './slots.ts';
