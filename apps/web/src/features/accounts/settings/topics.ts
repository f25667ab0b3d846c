import { can, defaultSettings, type SignedInUser } from '@balcao/contracts';
import type { Topic } from '../../../ui/index.ts';
import { settingsSwitches, settingsTabs } from './slots.ts';
import { texts, type Option } from './texts.ts';

/** Each tab and option of the general settings. An option's link leads to its field. */
export function topicsFor(user: SignedInUser): Topic[] {
  const tabs = settingsTabs.entries
    .filter(({ permission }) => can(user, permission))
    .map(({ name, label }) => ({ path: `/settings?tab=${name}`, label }));
  if (!can(user, 'settings.manage')) return tabs;

  const own = Object.keys(defaultSettings)
    .filter((name): name is Option => name in texts)
    .map((name) => ({ name, label: texts[name], hint: texts[`${name}Hint`] }));
  const holidays = {
    path: '/settings#scheduleType',
    label: { pt: 'Feriados', en: 'Holidays', es: 'Feriados' },
  };
  const options = [...own, ...settingsSwitches.entries].map(({ name, label, hint }) => ({
    path: `/settings#${name}`,
    label,
    keywords: hint,
  }));
  return [...options, holidays, ...tabs];
}
