import { can, hasFeature, type SignedInUser } from '@balcao/contracts';
import { matchPath } from 'react-router-dom';
import type { Screen } from '../ui/index.ts';
import { modules } from './modules.ts';

export const mayOpen = (user: SignedInUser, { permission, planFlag }: Screen): boolean =>
  [permission].flat().some((one) => can(user, one)) && (!planFlag || hasFeature(user.company, planFlag));

/** Every screen behind sign-in, in the menu's order. */
export const screens = modules
  .flatMap((module) => module.screens ?? [])
  .sort(
    (a, b) =>
      a.section.order - b.section.order || (a.group?.order ?? 0) - (b.group?.order ?? 0) || a.order - b.order,
  );

export const screensInMenu = (user: SignedInUser): Screen[] =>
  screens.filter((screen) => mayOpen(user, screen) && (screen.isInMenu?.(user) ?? true));

export const screenAt = (pathname: string): Screen | undefined =>
  screens.find(({ path, route = path, subpages = {} }) =>
    [route, ...Object.keys(subpages)].some((one) => matchPath(one, pathname)),
  );

/** The inbox or, for a role that has none, the first screen that it opens. */
export const homeOf = (user: SignedInUser): string => screensInMenu(user)[0]?.path ?? '/helps';
