import { api, type QuickMessage } from '@balcao/contracts';
import { useQuery } from '@tanstack/react-query';
import { useId, useState, type KeyboardEvent } from 'react';
import { call, onLiveEvent, refetch } from '../../../../client/index.ts';
import { bestMatches, fold } from '../../../../ui/index.ts';

const queryKey = ['offeredQuickMessages'];
onLiveEvent('quickMessage', () => void refetch(queryKey));

/** Folding every text again would slow each key. */
const foldedTexts = new WeakMap<QuickMessage, string>();

function holds(quick: QuickMessage, search: string): boolean {
  const text = foldedTexts.get(quick) ?? fold(quick.message);
  foldedTexts.set(quick, text);
  return text.includes(search);
}

export type QuickMessages = ReturnType<typeof useQuickMessages>;

/** Offers quick messages while the text is a slash and a search. */
export function useQuickMessages(text: string, onPick: (picked: QuickMessage) => void) {
  const listId = useId();
  const query = useQuery({ queryKey, queryFn: () => call(api.quickMessages.listAll), staleTime: Infinity });
  const fresh = { text, active: 0, isDismissed: false };
  const [state, setState] = useState(fresh);
  if (state.text !== text) setState(fresh);

  const isOpen = /^\/.{0,50}$/.test(text) && !state.isDismissed;
  const offered = (isOpen && query.data) || [];
  const search = isOpen ? text.slice(1) : '';
  const { matches: options, hasMore } = bestMatches(offered, search, ({ shortcode }) => shortcode, holds);
  const active = Math.min(state.active, options.length - 1);
  const chosen = options[active];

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
  return { query, listId, isOpen, options, hasMore, chosen, attributes, onKeyDown, onPick };
}

/** Its attachment, to be sent like any file. */
export async function fileOf({ mediaPath, mediaName }: QuickMessage): Promise<File> {
  const response = await fetch(mediaPath ?? '');
  if (!response.ok) throw new Error(`${mediaPath} answered ${response.status}`);
  const bytes = await response.blob();
  return new File([bytes], mediaName ?? '', { type: bytes.type });
}
