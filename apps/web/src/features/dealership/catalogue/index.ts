import { settingsFrom, type SignedInUser } from '@balcao/contracts';
import { lazy } from 'react';
import type * as pages from './pages.ts';

export { MotorcycleField } from './MotorcycleField.tsx';

export const hasDealership = ({ company }: SignedInUser): boolean =>
  settingsFrom(company.settings).dealership === 'enabled';

/** They load together: an import for each would cost every first load its address. */
export const dealershipPage = (name: keyof typeof pages) =>
  lazy(async () => ({ default: (await import('./pages.ts'))[name] }));
