import type { Permission, PlanFlag, SignedInUser, Translated } from '@balcao/contracts';
import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { Registration } from './slots.tsx';

/** What a module's `module.ts` declares. It is in the first load, so its pages and dialogs should be lazy. */
export interface WebModule {
  screens?: Screen[];
  extensions?: Registration[];
}

/** A route behind sign-in, with its entry in the side menu and the palette. */
export interface Screen {
  path: string;
  /** When the route matches more than the menu's `path`. */
  route?: string;
  label: Translated;
  icon: LucideIcon;
  section: MenuSection;
  /** Its place in the section, lowest first. */
  order: number;
  /** Of several, any one opens it. */
  permission: Permission | Permission[];
  planFlag?: PlanFlag;
  /** Where this says no, its route still works. */
  isInMenu?: (user: SignedInUser) => boolean;
  page: ComponentType;
  badge?: ComponentType;
  /** Pages that it leads to, by route. They are in no menu, and open to the same people. */
  subpages?: Record<string, ComponentType>;
}

export interface MenuSection {
  label?: Translated;
  order: number;
}

export const mainSection: MenuSection = { order: 10 };

export const adminSection: MenuSection = {
  label: { pt: 'Administração', en: 'Administration', es: 'Administración' },
  order: 100,
};
