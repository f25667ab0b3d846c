import { DateTime } from 'luxon';
import type { Actor } from '../access/index.ts';
import { addErrand } from '../channels/index.ts';
import { connectionService } from '../connections/index.ts';
import type { Contact } from '../contacts/index.ts';
import { lockRecords, queryOne, sql, type FieldsOf } from '../database/index.ts';
import { fromNow, MINUTE, now, step } from '../runtime/index.ts';
import { readSettings } from '../settings/index.ts';
import { lockUnclosedTicket, type Conversation } from './findTickets.ts';
import { Ticket } from './Ticket.ts';
import { recordTicketEvent } from './timeline.ts';

export interface CustomerArrival {
  ticket: Ticket;
  contact: Contact;
  /** The customer's last ticket on this connection. */
  previous: Ticket | null;
  /** The customer wrote again soon after a closure, and is treated as never having left. */
  isReturning: boolean;
}

/** A customer's message has opened a ticket. */
export const customerArrived = step<CustomerArrival>();

export interface CustomerReturn {
  last: Ticket;
  text: string;
  /** A handler sets this for a message that belongs to the resolved ticket, and so opens no other. */
  staysInLast: boolean;
}

/** A customer with a resolved ticket, and no other, has written. */
export const customerReturning = step<CustomerReturn>();

// Both functions take a locked contact and give a locked ticket, which the caller's `saveTicket` announces.

export async function ticketForCustomer(
  actor: Actor,
  contact: Contact,
  connectionId: number,
  text = '',
): Promise<Ticket> {
  const conversation = { contactId: contact.id, connectionId };
  const current = await lockUnclosedTicket(conversation);
  if (current) return current;

  const { returnWindow } = await readSettings(actor);
  const last = await lockLastClosedTicket(conversation, sql`origin IN ('customer', 'agent')`);
  const returning = last && { last, text, staysInLast: false };
  if (returning) await customerReturning.run(returning);
  if (returning?.staysInLast) return returning.last;

  const isReturning = Boolean(last?.closedAt && last.closedAt > fromNow(-Number(returnWindow) * MINUTE));
  const queueId = (isReturning ? last?.queueId : null) ?? (await onlyQueueOf(actor, connectionId));

  const ticket = await createTicket(actor, {
    ...conversation,
    status: 'pending',
    origin: 'customer',
    queueId,
  });
  await recordTicketEvent(actor, ticket, 'queued');
  await customerArrived.run({ ticket, contact, previous: last, isReturning });
  return ticket;
}

interface OutboundOptions {
  /** A ticket is a campaign's for as long as nothing else is written in it. */
  origin?: 'outbound' | 'campaign';
  /** May turn the latest closed ticket down. */
  isUsable?: (closed: Ticket) => boolean;
}

/** For a message written outside any ticket: it must neither put anyone in line nor go unrecorded. */
export async function ticketForOutbound(
  actor: Actor,
  contact: Contact,
  connectionId: number,
  { origin = 'outbound', isUsable = () => true }: OutboundOptions = {},
): Promise<Ticket> {
  const conversation = { contactId: contact.id, connectionId };
  const known = (await lockUnclosedTicket(conversation)) ?? (await lockLastClosedTicket(conversation));
  if (known && (known.status !== 'closed' || isUsable(known)))
    return known.origin === 'campaign' ? known.update({ origin }, { silent: true }) : known;
  const queueId = await onlyQueueOf(actor, connectionId);
  return createTicket(actor, {
    ...conversation,
    status: 'closed',
    origin,
    closedAt: now(),
    queueId,
    userId: actor.userId,
  });
}

export async function createTicket(actor: Actor, fields: FieldsOf<Ticket> & Conversation): Promise<Ticket> {
  const { timeZone } = await readSettings(actor);
  const { serial } = await queryOne<{ serial: number }>(sql`SELECT nextval('protocol_numbers') AS serial`);
  const day = DateTime.fromJSDate(now(), { zone: timeZone }).toFormat('yyyyLLdd');
  // Pictures and group names change, and a new ticket is when somebody will look.
  if (fields.status !== 'closed')
    await addErrand(fields.connectionId, 'readProfile', { contactId: fields.contactId });
  return Ticket.create({
    ...fields,
    companyId: actor.companyId,
    protocol: day + String(serial).padStart(6, '0'),
  });
}

async function lockLastClosedTicket({ contactId, connectionId }: Conversation, only = sql`true`) {
  const [last] = await lockRecords(
    Ticket,
    sql`contact_id = ${contactId} AND connection_id = ${connectionId} AND status = 'closed' AND ${only}
      ORDER BY closed_at DESC, id DESC LIMIT 1`,
  );
  return last ?? null;
}

async function onlyQueueOf(actor: Actor, connectionId: number): Promise<number | null> {
  const [only, ...others] = (await connectionService.find(actor, connectionId)).queues;
  return only && others.length === 0 ? only.id : null;
}
