import type { SignedInUser } from '@balcao/contracts';
import { lazy } from 'react';

export const SettingsPage = lazy(() => import('./SettingsPage.tsx'));
export { saveSetting, useSettings } from './useSettings.ts';
export { texts as settingTexts } from './texts.ts';
export { settingsSwitches, settingsTabs } from './slots.ts';

export const loadSettingTopics = async (user: SignedInUser) => (await import('./topics.ts')).topicsFor(user);
