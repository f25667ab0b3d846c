import { canSeeTicket, type TicketPlace } from '@balcao/contracts';
import { Op } from 'sequelize';
import { showContact } from '../../contacts/records/index.ts';
import type { Actor, UserActor } from '../../infra/access/index.ts';
import {
  findOwned,
  forChange,
  lockRecords,
  prepared,
  query,
  sql,
  type Sql,
} from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { Ticket } from './Ticket.ts';
import { selectTicketViews, visibleTo, type TicketView } from './ticketView.ts';

export function assertSees(actor: UserActor, ticket: TicketPlace): void {
  if (!canSeeTicket(actor, ticket)) throw new AppError('ERR_NO_PERMISSION');
}

export async function showTicket(
  actor: UserActor,
  key: { id: number } | { uuid: string },
): Promise<TicketView> {
  const match = 'id' in key ? sql`tickets.id = ${key.id}` : sql`tickets.uuid = ${key.uuid}`;
  const [ticket] = await query<TicketView>(
    prepared(sql`${selectTicketViews} WHERE tickets.company_id = ${actor.companyId} AND ${match}`),
  );
  if (!ticket) throw new AppError('ERR_NO_TICKET_FOUND');
  assertSees(actor, ticket);
  return ticket;
}

export async function showTicketWithContact(actor: UserActor, key: { id: number } | { uuid: string }) {
  const ticket = await showTicket(actor, key);
  return { ...ticket, contact: await showContact(actor, ticket.contactId) };
}

export const findTicket = ({ companyId }: Actor, id: number): Promise<Ticket> =>
  findOwned(Ticket, { companyId, id }, 'ERR_NO_TICKET_FOUND');

export async function findVisibleTicket(actor: UserActor, id: number): Promise<Ticket> {
  const ticket = await findTicket(actor, id);
  assertSees(actor, ticket);
  return ticket;
}

export const lockTicket = ({ companyId }: Actor, id: number): Promise<Ticket> =>
  findOwned(Ticket, { companyId, id }, 'ERR_NO_TICKET_FOUND', forChange);

export async function lockVisibleTicket(actor: UserActor, id: number): Promise<Ticket> {
  const ticket = await lockTicket(actor, id);
  assertSees(actor, ticket);
  return ticket;
}

export const unclosed = { status: { [Op.ne]: 'closed' } };

/** A contact on one connection. */
export interface Conversation {
  contactId: number;
  connectionId: number;
  /** Without it, the latest of any. */
  thread?: string;
}

/** A condition on `tickets`. */
export const inConversation = ({ contactId, connectionId, thread }: Conversation): Sql =>
  sql`contact_id = ${contactId} AND connection_id = ${connectionId}${thread === undefined ? sql`` : sql` AND thread = ${thread}`}`;

export async function lockUnclosedTicket(
  conversation: Conversation,
  only = sql`true`,
): Promise<Ticket | null> {
  const [ticket] = await lockRecords(
    Ticket,
    sql`${inConversation(conversation)} AND status <> 'closed' AND ${only} ORDER BY updated_at DESC LIMIT 1`,
  );
  return ticket ?? null;
}

export async function earlierTicketId(
  actor: UserActor,
  { id, contactId }: TicketView,
): Promise<number | null> {
  const [earlier] = await query<{ id: number }>(sql`
    SELECT id FROM tickets
    WHERE contact_id = ${contactId} AND ${visibleTo(actor)}
      AND (created_at, id) < (SELECT created_at, id FROM tickets WHERE id = ${id})
    ORDER BY created_at DESC, id DESC LIMIT 1`);
  return earlier?.id ?? null;
}
