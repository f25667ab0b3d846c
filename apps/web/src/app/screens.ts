import { can, hasFeature, type SignedInUser } from '@balcao/contracts';
import type { Screen } from '../ui/index.ts';
import { modules } from './modules.ts';

export const mayOpen = (user: SignedInUser, { permission, planFlag }: Screen): boolean =>
  [permission].flat().some((one) => can(user, one)) && (!planFlag || hasFeature(user.company, planFlag));

const declared = modules.flatMap((module) => module.screens ?? []);

/** Every screen behind sign-in, in the menu's order. Of two with one path, the higher module's wins. */
export const screens = [...new Map(declared.map((screen) => [screen.path, screen])).values()].sort(
  (one, other) => one.section.order - other.section.order || one.order - other.order,
);

export const screensInMenu = (user: SignedInUser): Screen[] =>
  screens.filter((screen) => mayOpen(user, screen) && (screen.isInMenu?.(user) ?? true));
