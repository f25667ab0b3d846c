import { canSeeTicket, type TicketQuery } from '@balcao/contracts';
import { readChanges } from '../../accounts/crud/index.ts';
import { findContact } from '../../contacts/records/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { allOf, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { matching } from './listTickets.ts';
import { conditionOf } from './ticketCriteria.ts';
import { viewTickets } from './ticketView.ts';

/** Unlike the inbox's lists, it leaves out neither colleagues' tickets, nor snoozed ones, nor campaigns'. */
export async function listChangedTickets(actor: UserActor, request: TicketQuery) {
  const { status, snoozed, contactId, searchParam, showAll = true } = request;
  if (searchParam) throw new AppError('ERR_SEARCH_AMONG_CHANGES', { field: 'searchParam' });
  const condition = allOf(
    conditionOf(await matching(actor, { ...request, showAll })),
    status && sql`status = ${status}`,
    snoozed !== undefined && sql`is_snoozed = ${snoozed}`,
    contactId !== undefined && sql`contact_id = ${(await findContact(actor, contactId)).id}`,
  );
  const { ids, ...page } = await readChanges(actor, 'tickets', condition, request);
  const tickets = (await viewTickets(ids)).filter((ticket) => canSeeTicket(actor, ticket));
  return { tickets, count: tickets.length, ...page };
}
