import type { QuotedMessage, SignedInUser } from '@balcao/contracts';
import { useCallback, useSyncExternalStore } from 'react';
import { createStore, draftStorage, onSessionEnd, useUser, type Store } from '../../../client/index.ts';
import { addUnsendableReply } from './outbox/outbox.ts';

export type Mode = 'reply' | 'note';

export interface Draft extends Record<Mode, string> {
  mode: Mode;
  quoted: QuotedMessage | null;
  /** Who was in copy when the reply was begun, or when the agent last chose. Nobody else gets it. */
  cc?: string[];
}

const BLANK: Draft = { mode: 'reply', reply: '', note: '', quoted: null };
const SETTLING_MS = 1000;

const drafts = new Map<string, Store<Draft>>();
onSessionEnd(() => drafts.clear());

function draftOf(userId: number, ticketId: number): Store<Draft> {
  const key = `${userId}:draft:${ticketId}`;
  const known = drafts.get(key);
  if (known) return known;
  const draft = createStore({ ...BLANK, ...draftStorage.get<Draft>(key) });
  draft.subscribe(() => {
    const { reply, note, quoted } = draft.get();
    draftStorage.set(key, reply || note || quoted ? draft.get() : null);
  });
  drafts.set(key, draft);
  return draft;
}

/** What the user is writing in a ticket. Holding the store renders nothing: only `useStore` does. */
export const useDraftStore = (ticketId: number): Store<Draft> => draftOf(useUser().id, ticketId);

export const changeDraft = (draft: Store<Draft>, changes: Partial<Draft>): void =>
  draft.set({ ...draft.get(), ...changes });

/** The ticket was taken away in mid-sentence. The draft stays too, should it come back. */
export function markDraftUnsendable(user: SignedInUser, ticketId: number): void {
  const { reply, note } = draftOf(user.id, ticketId).get();
  for (const words of [reply, note]) if (words.trim()) addUnsendableReply(ticketId, user, words);
}

/** A ticket's unsent words, or an empty text. It renders again only once typing has paused. */
export function useDraftText(ticketId: number): string {
  const draft = useDraftStore(ticketId);
  const read = useCallback(() => draft.get().reply.trim() || draft.get().note.trim(), [draft]);
  const subscribe = useCallback(
    (listener: () => void) => {
      let timer: number | undefined;
      const stop = draft.subscribe(() => {
        clearTimeout(timer);
        timer = setTimeout(listener, read() ? SETTLING_MS : 0);
      });
      return () => {
        clearTimeout(timer);
        stop();
      };
    },
    [draft, read],
  );
  return useSyncExternalStore(subscribe, read);
}
