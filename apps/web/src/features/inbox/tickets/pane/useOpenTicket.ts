import { useEffect } from 'react';
import { ApiError, navigate, useLiveEvent, useUser } from '../../../../client/index.ts';
import { toast, useTexts } from '../../../../ui/index.ts';
import { markDraftUnsendable } from '../../messages/index.ts';
import { isBeingMoved } from '../actions/useTicketMove.ts';
import { useTicket } from '../cache/useTicket.ts';
import { texts } from '../texts.ts';

/** The ticket in the address. When it is not, or no longer, the agent's to see, says why and leaves. */
export function useOpenTicket(uuid: string) {
  const t = useTexts(texts);
  const me = useUser();
  const query = useTicket(uuid);

  const refusal =
    query.error instanceof ApiError &&
    !query.error.isTemporary &&
    query.error.status !== 401 &&
    query.error.message;
  useEffect(() => {
    if (!refusal) return;
    toast(refusal, 'error');
    navigate('/tickets', { replace: true });
  }, [refusal]);

  useLiveEvent('ticket', (event) => {
    if (event.action !== 'delete' || event.ticketId !== query.data?.id) return;
    // The pane stays mounted for a moment after the address has moved on.
    if (event.revision < query.data.revision || !location.pathname.endsWith(uuid)) return;
    // Losing sight of a ticket by one's own hand needs no telling.
    if (!isBeingMoved(event.ticketId)) {
      toast(event.takenBy ? t('takenBy', { name: event.takenBy }) : t(event.reason), 'error');
      markDraftUnsendable(me, event.ticketId);
    }
    navigate('/tickets', { replace: true });
  });

  return query;
}
