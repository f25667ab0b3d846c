import { api, mentionedIn } from '@balcao/contracts';
import { useQuery } from '@tanstack/react-query';
import type { RefObject } from 'react';
import { call, useUser } from '../../../../client/index.ts';
import { bestMatches } from '../../../../ui/index.ts';
import { useSuggestions } from './useSuggestions.ts';

/** An @ and the start of a name, just before the caret. */
const BEGUN = /(?<=^|[\s(])@([^@\n]{0,30})$/;

/** Offers colleagues after an @, and tells which of those named would not be notified. */
export function useMentions(
  ticketId: number,
  text: string,
  input: RefObject<HTMLTextAreaElement | null>,
  onChange: (text: string) => void,
) {
  const { data: colleagues = [] } = useQuery({
    queryKey: ['colleagues', ticketId],
    queryFn: () => call(api.timeline.listColleagues, { params: { id: ticketId } }),
    enabled: text.includes('@'),
  });
  const { id: ownId } = useUser();
  const caret = input.current?.selectionStart ?? text.length;
  const begun = BEGUN.exec(text.slice(0, caret));
  const others = colleagues
    .filter(({ id }) => id !== ownId)
    .sort((a, b) => Number(b.seesTicket) - Number(a.seesTicket));
  const { matches: options, hasMore } = bestMatches(
    begun && !begun[1]?.endsWith(' ') ? others : [],
    begun?.[1] ?? '',
    ({ name }) => name,
  );

  function onPick({ name }: { name: string }) {
    input.current?.setRangeText(`@${name} `, begun?.index ?? caret, caret, 'end');
    onChange(input.current?.value ?? text);
  }

  return {
    ...useSuggestions({ text, isWanted: options.length > 0, options, onPick }),
    hasMore,
    unreached: mentionedIn(text, others).filter(({ seesTicket }) => !seesTicket),
  };
}
