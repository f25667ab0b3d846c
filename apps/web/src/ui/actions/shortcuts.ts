import type { Translated } from '@balcao/contracts';
import { browserStorage, createStore } from '../../client/index.ts';
import { createSlot } from '../slots.tsx';

// The key of each action that has one, by the action's id. `Mod` is Ctrl, or ⌘.

export const ticketShortcuts = {
  accept: 'A',
  reply: 'R',
  transfer: 'T',
  resolve: 'E',
  snooze: 'S',
  tags: 'L',
} as const;

export const generalShortcuts = {
  contact: 'I',
  newTicket: 'N',
  search: 'F',
  previousTicket: 'Alt+ArrowUp',
  nextTicket: 'Alt+ArrowDown',
  palette: 'Mod+K',
  shortcuts: '?',
  cancel: 'Escape',
} as const;

export const addedShortcuts = createSlot<{ id: string; keys: string; meaning: Translated }>();

const builtIn: Record<string, string> = { ...ticketShortcuts, ...generalShortcuts };

export const shortcutOf = (id: string): string | undefined =>
  builtIn[id] ?? addedShortcuts.entries.find((added) => added.id === id)?.keys;

export const isSingleKey = (shortcut: string): boolean => shortcut.length === 1;

/** A key press, written as the shortcuts are. */
export function shortcutPressed({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): string {
  const name = key.length === 1 ? key.toUpperCase() : key;
  // Some layouts type "?" with AltGr, which Windows reports as Ctrl and Alt together.
  if (ctrlKey && altKey && key === '?') return name;
  return [(ctrlKey || metaKey) && 'Mod', altKey && 'Alt', name].filter(Boolean).join('+');
}

export const singleKeysOn = createStore(browserStorage.get('singleKeyShortcuts') !== 'off');
singleKeysOn.subscribe(() => browserStorage.set('singleKeyShortcuts', singleKeysOn.get() ? null : 'off'));
