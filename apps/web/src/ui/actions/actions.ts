import type { LucideIcon } from 'lucide-react';
import { useLayoutEffect, useRef, type RefObject } from 'react';

/** Something the user can do now. Buttons, menus, the palette and the shortcuts all show the same one. */
export interface Action {
  /** An id that is in `shortcuts.ts` gets that key. */
  id: string;
  label: string;
  /** Beside its label in the palette. */
  detail?: string;
  icon: LucideIcon;
  group: 'ticket' | 'inbox' | 'screens' | 'general';
  run: () => void;
}

const offers = new Set<RefObject<Action[]>>();

/** Offers actions to the palette and the keyboard for as long as the component is mounted. */
export function useActions(actions: Action[]): void {
  const offer = useRef(actions);
  useLayoutEffect(() => {
    offer.current = actions;
  });
  useLayoutEffect(() => {
    offers.add(offer);
    return () => void offers.delete(offer);
  }, []);
}

/** Of two with one id, the component that was mounted later wins. */
export function currentActions(): Action[] {
  const all = [...offers].flatMap((offer) => offer.current);
  return [...new Map(all.map((action) => [action.id, action])).values()];
}
