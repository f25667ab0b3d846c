import { useEffect, useLayoutEffect } from 'react';
import { currentActions } from './actions.ts';
import { isSingleKey, shortcutOf, shortcutPressed, singleKeysOn } from './shortcuts.ts';

const FIELDS = 'textarea, select, [contenteditable], input:not([type=checkbox], [type=radio], [type=range])';

let pauses = 0;

/** Stands in for a dialog that is still loading, so that what is typed for it sets nothing off. */
export function PauseShortcuts() {
  useLayoutEffect(() => {
    pauses++;
    return () => void pauses--;
  }, []);
  return null;
}

export function useShortcuts(): void {
  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}

function onKeyDown(event: Event): void {
  // Autofill sends a `keydown` that has no key.
  if (!(event instanceof KeyboardEvent)) return;
  const { target } = event;
  if (event.defaultPrevented || event.isComposing || pauses > 0 || !(target instanceof HTMLElement)) return;
  // A dialog or a menu has the keyboard to itself.
  if (target.closest('.MuiModal-root')) return;

  const pressed = shortcutPressed(event);
  const typing = target.matches(FIELDS);
  if (typing && pressed === 'Escape') return target.blur();
  if (isSingleKey(pressed) && (typing || event.repeat || !singleKeysOn.get())) return;

  const action = currentActions().find(({ id }) => shortcutOf(id) === pressed);
  if (!action) return;
  event.preventDefault();
  action.run();
}
