import { createStore, remembered } from '../../client/index.ts';

/** The key of each action that has one. `Mod` is Ctrl, or ⌘. */
export const shortcuts = {
  accept: 'A',
  reply: 'R',
  transfer: 'T',
  resolve: 'E',
  snooze: 'S',
  tags: 'L',
  quote: 'Q',
  contact: 'I',
  newTicket: 'N',
  search: 'F',
  previousTicket: 'Alt+ArrowUp',
  nextTicket: 'Alt+ArrowDown',
  palette: 'Mod+K',
  shortcuts: '?',
  cancel: 'Escape',
} as const;

export const shortcutOf = (id: string): string | undefined => (shortcuts as Record<string, string>)[id];

export const isSingleKey = (shortcut: string): boolean => shortcut.length === 1;

/** A key press, written as in `shortcuts`. */
export function shortcutPressed({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): string {
  const name = key.length === 1 ? key.toUpperCase() : key;
  // Some layouts type "?" with AltGr, which Windows reports as Ctrl and Alt together.
  if (ctrlKey && altKey && key === '?') return name;
  return [(ctrlKey || metaKey) && 'Mod', altKey && 'Alt', name].filter(Boolean).join('+');
}

export const singleKeysOn = createStore(remembered.get('singleKeyShortcuts') !== 'off');
singleKeysOn.subscribe(() => remembered.set('singleKeyShortcuts', singleKeysOn.get() ? null : 'off'));
