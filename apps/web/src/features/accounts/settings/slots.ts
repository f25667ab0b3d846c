import type { Permission, SettingKey, Translated } from '@balcao/contracts';
import type { ComponentType } from 'react';
import { createSlot } from '../../../ui/index.ts';

/** Tabs of the settings page, after its own. `name` goes in the address. */
export const settingsTabs = createSlot<{
  name: string;
  label: Translated;
  permission: Permission;
  content: ComponentType;
}>();

/** Switches at the end of the options, each for a setting that is `enabled` or `disabled`. */
export const settingsSwitches = createSlot<{ name: SettingKey; label: Translated; hint: Translated }>();
