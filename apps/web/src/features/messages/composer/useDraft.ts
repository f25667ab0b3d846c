import { useState } from 'react';
import { onSessionEnd } from '../../../client/index.ts';

const drafts = new Map<number, string>();
onSessionEnd(() => drafts.clear());

/** What is being typed in a ticket. It outlives the composer, and only the composer renders for it. */
export function useDraft(ticketId: number) {
  const [text, setText] = useState(() => drafts.get(ticketId) ?? '');
  function write(next: string) {
    if (next) drafts.set(ticketId, next);
    else drafts.delete(ticketId);
    setText(next);
  }
  return [text, write] as const;
}
