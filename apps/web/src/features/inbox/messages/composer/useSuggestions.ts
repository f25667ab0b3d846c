import { useId, useState, type KeyboardEvent } from 'react';

interface Offer<Option> {
  /** Each change of it starts again from the first option. */
  text: string;
  isWanted: boolean;
  options: Option[];
  onPick: (picked: Option) => void;
}

export type Suggestions<Option extends { id: number }> = ReturnType<typeof useSuggestions<Option>>;

/** A list above the text box, which its arrow keys, Enter, Tab and Esc work. */
export function useSuggestions<Option extends { id: number }>({
  text,
  isWanted,
  options,
  onPick,
}: Offer<Option>) {
  const listId = useId();
  const fresh = { text, active: 0, isDismissed: false };
  const [state, setState] = useState(fresh);
  if (state.text !== text) setState(fresh);

  const isOpen = isWanted && !state.isDismissed;
  const active = Math.min(state.active, options.length - 1);
  const chosen = isOpen ? options[active] : undefined;

  function onKeyDown(event: KeyboardEvent) {
    const { key, shiftKey, altKey } = event;
    if (!isOpen || shiftKey || altKey) return;
    if (key === 'Escape') setState({ ...state, isDismissed: true });
    else if (chosen && (key === 'ArrowDown' || key === 'ArrowUp'))
      setState({
        ...state,
        active: (active + (key === 'ArrowDown' ? 1 : options.length - 1)) % options.length,
      });
    else if (chosen && (key === 'Enter' || key === 'Tab')) onPick(chosen);
    // A mistyped shortcut must not reach the customer: it takes Esc, or the button, to send one.
    else if (key !== 'Enter') return;
    event.preventDefault();
    event.stopPropagation();
  }

  const attributes = chosen && { 'aria-controls': listId, 'aria-activedescendant': `${listId}-${chosen.id}` };
  return { listId, isOpen, options, chosen, attributes, onKeyDown, onPick };
}
