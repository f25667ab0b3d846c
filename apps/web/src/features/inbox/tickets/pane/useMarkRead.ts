import { api, type Ticket } from '@balcao/contracts';
import { useEffect, useReducer } from 'react';
import { call, useOnline, useUser } from '../../../../client/index.ts';
import { useTabVisible } from '../../../../ui/index.ts';
import { cacheTicket } from '../cache/ticketCache.ts';

/** Only the ticket's own agent, looking at it, marks it read. Gives what to call once the messages are on screen. */
export function useMarkRead({ id, userId, unreadMessages, revision }: Ticket): () => void {
  const me = useUser();
  const online = useOnline();
  const visible = useTabVisible();
  const [isShown, markShown] = useReducer(() => true, false);
  const due = isShown && visible && online && userId === me.id && unreadMessages > 0;
  useEffect(() => {
    // After a failure the count stays on the row, and the next message or reconnection tries again.
    if (due) call(api.tickets.markRead, { params: { id } }).then(cacheTicket, () => undefined);
  }, [due, id, revision]);
  return markShown;
}
