import { DateTime } from 'luxon';
import { readSettings } from '../../accounts/settings/index.ts';
import { abilitiesOf, channelsWith, connectionService } from '../../channels/connections/index.ts';
import { readProfile, type Contact } from '../../contacts/records/index.ts';
import { personIdOf, type Actor } from '../../infra/access/index.ts';
import { lockRecords, prepared, query, queryOne, sql, type FieldsOf } from '../../infra/database/index.ts';
import { scheduleConnectionJob } from '../../infra/jobs/index.ts';
import { extensionPoint, fromNow, MINUTE, now } from '../../infra/runtime/index.ts';
import { ticketOpenedByCustomer } from './events.ts';
import { inConversation, lockUnclosedTicket, type Conversation } from './findTickets.ts';
import { identityToReach, recordedIdentityOn } from './reachContact.ts';
import { Ticket } from './Ticket.ts';
import { identityIdOn } from './ticketIdentity.ts';
import { recordTicketEvent } from './timeline.ts';

export interface CustomerReturn {
  last: Ticket;
  /** Blank for a file, whose caption is not all that it says. */
  text: string;
}

/** A customer with a resolved ticket, and no other, has written. True says that it belongs there, and opens no other. */
export const returnInterceptors = extensionPoint<CustomerReturn, boolean>();

// Both functions take a locked contact and give a locked ticket, which the caller's `saveTicket` announces.

interface CustomerOptions {
  /** What they wrote. */
  text?: string;
  identityId?: number;
  /** What a new ticket starts with, on a channel with threads. */
  opening?: Pick<Ticket, 'thread' | 'subject' | 'cc' | 'barsBots'>;
  /** It only says that the customer is away, which is no reason to open a resolved conversation. */
  isAutoReply?: boolean;
}

export async function ticketForCustomer(
  actor: Actor,
  contact: Contact,
  connectionId: number,
  { text = '', identityId, opening, isAutoReply }: CustomerOptions = {},
): Promise<Ticket> {
  const conversation = { contactId: contact.id, connectionId, thread: opening?.thread };
  const current = await lockUnclosedTicket(conversation);
  if (current) return current.origin === 'history' ? resume(actor, current, contact) : current;

  const answered = isAutoReply && (await lockLastClosedTicket(conversation));
  if (answered) return answered;

  const { returnWindow } = await readSettings(actor);
  const last = await lockLastClosedTicket(conversation, sql`origin IN ('customer', 'agent', 'history')`);
  if (last && !opening?.barsBots && (await returnInterceptors.run({ last, text })).includes(true))
    return last;

  const isReturning = Boolean(last?.closedAt && last.closedAt > fromNow(-Number(returnWindow) * MINUTE));
  const queueId = (isReturning ? last?.queueId : null) ?? (await onlyQueueOf(connectionId));

  const ticket = await createTicket(actor, {
    ...conversation,
    ...opening,
    status: 'pending',
    origin: 'customer',
    identityId,
    queueId,
  });
  await recordTicketEvent(actor, ticket, 'queued');
  await ticketOpenedByCustomer.emit(actor, { ticket, contact, previous: last, isReturning });
  return ticket;
}

/** A chat that was unread on the phone becomes an ordinary ticket when its customer writes again. */
async function resume(actor: Actor, ticket: Ticket, contact: Contact): Promise<Ticket> {
  await ticket.update({ origin: 'customer' });
  await recordTicketEvent(actor, ticket, 'queued');
  await ticketOpenedByCustomer.emit(actor, { ticket, contact, previous: null, isReturning: true });
  return ticket;
}

interface OutboundOptions {
  /** A ticket is a campaign's for as long as nothing else is written in it. */
  origin?: 'outbound' | 'campaign';
  /** May turn the latest closed ticket down. */
  isUsable?: (closed: Ticket) => boolean;
  /** Where there are threads, an empty one begins its own. With none, it is the latest. */
  thread?: string;
}

/** For a message written outside any ticket: it must neither put anyone in line nor go unrecorded. */
export async function ticketForOutbound(
  actor: Actor,
  contact: Contact,
  connectionId: number,
  { origin = 'outbound', isUsable = () => true, thread }: OutboundOptions = {},
): Promise<Ticket> {
  const conversation = { contactId: contact.id, connectionId, thread };
  // It must not read as an answer to an automatic mail.
  const only = thread ? sql`true` : sql`NOT bars_bots`;
  const known =
    (await lockUnclosedTicket(conversation, only)) ?? (await lockLastClosedTicket(conversation, only));
  if (known && (known.status !== 'closed' || isUsable(known)))
    return known.origin === 'campaign' ? known.update({ origin }, { silent: true }) : known;
  const queueId = await onlyQueueOf(connectionId);
  return createTicket(actor, {
    ...conversation,
    ...(thread !== undefined && (await threadStartOf(actor, contact, connectionId, known))),
    status: 'closed',
    origin,
    closedAt: now(),
    queueId,
    userId: personIdOf(actor),
  });
}

/** A thread goes on with whom it was, and a new one goes to the contact's address of today. */
async function threadStartOf(actor: Actor, contact: Contact, connectionId: number, earlier: Ticket | null) {
  if (earlier?.thread) return { subject: earlier.subject, identityId: earlier.identityId };
  const connection = await connectionService.find(actor, connectionId);
  if (!abilitiesOf(connection.channel).threads) return {};
  return {
    identityId: await (personIdOf(actor) ? identityToReach : recordedIdentityOn)(connection, contact),
  };
}

export async function createTicket(actor: Actor, fields: FieldsOf<Ticket> & Conversation): Promise<Ticket> {
  const { contactId, connectionId } = fields;
  const { timeZone } = await readSettings(actor);
  const { serial, identityId, newThread } = await queryOne<{
    serial: number;
    identityId: number | null;
    newThread: string | null;
  }>(
    prepared(
      sql`SELECT nextval('protocol_numbers') AS serial, coalesce(${fields.identityId}, ${identityIdOn(sql`${connectionId}::bigint`, sql`${contactId}::bigint`)}) AS identity_id,
        (SELECT gen_random_uuid() FROM connections WHERE id = ${connectionId} AND channel = ANY(${channelsWith('threads')})) AS new_thread`,
    ),
  );
  const day = DateTime.fromJSDate(fields.createdAt ?? now(), { zone: timeZone }).toFormat('yyyyLLdd');
  // Pictures and group names change, and a new ticket is when somebody will look.
  if (fields.status !== 'closed')
    await scheduleConnectionJob(connectionId, readProfile, { contactId, identityId });
  return Ticket.create({
    ...fields,
    identityId,
    thread: fields.thread || (newThread ?? ''),
    companyId: actor.companyId,
    protocol: day + String(serial).padStart(6, '0'),
  });
}

async function lockLastClosedTicket(conversation: Conversation, only = sql`true`) {
  const [last] = await lockRecords(
    Ticket,
    sql`${inConversation(conversation)} AND status = 'closed' AND ${only}
      ORDER BY closed_at DESC, id DESC LIMIT 1`,
  );
  return last ?? null;
}

export async function onlyQueueOf(connectionId: number): Promise<number | null> {
  const [only, ...others] = await query<{ queueId: number }>(
    prepared(sql`SELECT queue_id FROM connection_queues WHERE connection_id = ${connectionId}`),
  );
  return only && others.length === 0 ? only.queueId : null;
}
