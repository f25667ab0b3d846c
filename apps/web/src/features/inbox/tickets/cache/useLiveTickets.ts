import { refetch, useLiveEvent } from '../../../../client/index.ts';
import { applyTicketEvent, patchCachedTickets, ticketKeys } from './ticketCache.ts';

/** Keeps every cached ticket current. Mounted once, for every screen. */
export function useLiveTickets(): void {
  useLiveEvent('ticket', applyTicketEvent);
  useLiveEvent('contact', (event) => {
    if (event.action === 'update')
      patchCachedTickets(({ contactId }) => contactId === event.contact.id, { contact: event.contact });
  });

  // Tickets carry these names, and deleting one of them moves tickets.
  const onDirectoryChange = ({ action }: { action: string }) => {
    if (action !== 'create') void refetch(ticketKeys.all);
  };
  useLiveEvent('queue', onDirectoryChange);
  useLiveEvent('tag', onDirectoryChange);
  useLiveEvent('user', onDirectoryChange);
  useLiveEvent('whatsapp', onDirectoryChange);
}
