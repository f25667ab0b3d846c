import { refetch, useLiveEvent } from '../../../client/index.ts';
import { amendTickets, dropTicket, keepTicket, ticketKeys } from './ticketCache.ts';

/** Keeps every cached ticket current while the inbox is on screen. */
export function useLiveTickets(): void {
  useLiveEvent('ticket', (event) => {
    if (event.action === 'update') keepTicket(event.ticket);
    else if (event.action === 'delete') dropTicket(event.ticketId, event.revision);
    else
      amendTickets(({ id, revision }) => id === event.ticketId && revision <= event.revision, {
        unreadMessages: 0,
      });
  });
  useLiveEvent('contact', (event) => {
    if (event.action === 'update')
      amendTickets(({ contactId }) => contactId === event.contact.id, { contact: event.contact });
  });

  // Tickets carry these names, and deleting one of them moves tickets.
  const onDirectoryChange = ({ action }: { action: string }) => {
    if (action !== 'create') void refetch(ticketKeys.all);
  };
  useLiveEvent('queue', onDirectoryChange);
  useLiveEvent('user', onDirectoryChange);
  useLiveEvent('whatsapp', onDirectoryChange);
}
