import { addressOfMatch, type ListedTicket } from '@balcao/contracts';
import type { ListView } from '../cache/listRules.ts';

/** Where a row leads. In the waiting list it leads nowhere: the ticket must be accepted. */
export function addressOf(ticket: ListedTicket, view: ListView): string | undefined {
  if (view.status === 'pending') return undefined;
  return addressOfMatch(ticket);
}
