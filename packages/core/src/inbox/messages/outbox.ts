import { Ack } from '@balcao/contracts';
import { abilitiesOf } from '../../channels/connections/index.ts';
import {
  heldLease,
  LeaseLost,
  underLease,
  wakeArrivalsAwaiting,
  type Acknowledgement,
  type Address,
  type Change,
  type Lease,
} from '../../channels/transport/index.ts';
import { prepared, query, sql, type Sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { signal } from '../../infra/realtime/index.ts';
import { backOff, DAY, fromNow, MINUTE, now, SECOND } from '../../infra/runtime/index.ts';
import { addressOfTicketId, type Ticket } from '../tickets/index.ts';
import { lockMessage } from './findMessages.ts';
import { Message } from './Message.ts';
import { saveMessage } from './saveMessage.ts';

/** Lower goes first. */
const PRIORITY = { agent: 0, bot: 0, api: 1, schedule: 1, campaign: 2 };
export type Sender = keyof typeof PRIORITY;

export interface QueuedAmendment {
  change: Change;
  before: { body: string; editedAt?: number; emoji: string };
}

/** The place in line of a message, or of a change to one. */
export interface OutboxEntry {
  id: number;
  messageId: number;
  contactId: number;
  amendment: QueuedAmendment | null;
  failures: number;
  /** It may have left, and its channel would deliver a second attempt too. */
  isInDoubt: boolean;
  isCampaign: boolean;
  /** It must pass `clearForSending` first. */
  isConditional: boolean;
}

/** How long a send of unknown outcome holds up its conversation, waiting for a receipt to settle it. */
const DOUBT = MINUTE;

/** The due time of what waits for an admin. It neither leaves nor expires, and holds up nothing behind it. */
export const HELD = sql`'infinity'::timestamptz`;

export interface SendAttempt {
  channelId: string;
  number: string;
  /** Of the identity that its ticket answers. Null while the channel has not confirmed the number. */
  address: Address | null;
  /** After how many seconds the chat's messages disappear. */
  timer: number | null;
}

export async function enqueue(
  { companyId, connectionId, contactId }: Pick<Ticket, 'companyId' | 'connectionId' | 'contactId'>,
  messageId: number,
  sender: Sender,
  amendment?: QueuedAmendment,
): Promise<void> {
  if (connectionId === null) throw new AppError('ERR_WAPP_DELETED');
  const added = await query(
    prepared(sql`
    INSERT INTO outbox (company_id, message_id, connection_id, contact_id, priority, amendment, due_at, expires_at)
    SELECT ${companyId}, ${messageId}, ${connectionId}, id, ${PRIORITY[sender]}, ${amendment && JSON.stringify(amendment)},
      '-infinity', ${fromNow(DAY)}
    FROM contacts WHERE id = ${contactId} AND NOT is_blocked RETURNING id`),
  );
  if (added.length === 0) throw new AppError('ERR_CONTACT_BLOCKED');
  signal('outboxDue', { connectionId });
}

/** What is waiting still leaves by the connection that it was written for, to the customer's account there. */
export async function keepAddressOfWaiting({ id, contactId }: Ticket): Promise<void> {
  await query(sql`
    UPDATE outbox SET address = coalesce(${addressOfTicketId(sql`${id}`)}, 'null')
    WHERE contact_id = ${contactId} AND address IS NULL AND EXISTS (SELECT FROM messages WHERE id = message_id AND ticket_id = ${id})`);
}

/** Takes a condition on `messages`. */
export async function releaseHeldMessages(condition: Sql): Promise<void> {
  const released = await query<{ connectionId: number }>(sql`
    UPDATE outbox SET due_at = '-infinity', expires_at = ${fromNow(DAY)}
    WHERE due_at = ${HELD} AND EXISTS (SELECT FROM messages WHERE id = message_id AND ${condition}) RETURNING connection_id`);
  for (const { connectionId } of released) signal('outboxDue', { connectionId });
}

/** The first in line of each conversation that is not busy, most urgent first. */
export const nextInOutbox = (
  connectionId: number,
  busyContactIds: number[],
  limit: number,
): Promise<OutboxEntry[]> =>
  query(sql`
    SELECT id, message_id, contact_id, amendment, failures, is_in_doubt, is_conditional, priority = ${PRIORITY.campaign} AS is_campaign
    FROM outbox
    WHERE connection_id = ${connectionId} AND due_at <= ${now()} AND expires_at > ${now()}
      AND contact_id <> ALL(${busyContactIds})
      AND NOT EXISTS (
        SELECT FROM outbox AS ahead
        WHERE ahead.contact_id = outbox.contact_id AND ahead.connection_id = outbox.connection_id AND ahead.id < outbox.id
          AND ahead.due_at < ${HELD}
      )
    ORDER BY priority, id LIMIT ${limit}`);

/**
 * Stores the id that every attempt will use, and is where a stale holder finds out before it sends.
 * Where the channel chooses ids, ours only marks this attempt, which is in doubt until something settles it.
 * Gives nothing for an entry that has left the line since it was picked.
 */
export async function beginSending(
  lease: Lease,
  entry: OutboxEntry,
  newChannelId: string,
): Promise<SendAttempt | undefined> {
  const [table, id] = entry.amendment ? [sql`outbox`, entry.id] : [sql`messages`, entry.messageId];
  const mayRepeat = abilitiesOf(lease.channel).ownIds || entry.amendment !== null;
  const doubt = sql`, doubt AS (
    UPDATE outbox SET is_in_doubt = true, due_at = ${fromNow(DOUBT)} FROM attempt WHERE id = ${entry.id})`;
  const [row] = await query<SendAttempt | { channelId: null }>(
    prepared(sql`
    WITH lease AS (${heldLease(lease)}),
    recipient AS (
      SELECT number, timers -> outbox.connection_id::text -> 'seconds' AS timer,
        coalesce(outbox.address, ${addressOfTicketId(sql`(SELECT ticket_id FROM messages WHERE id = ${entry.messageId})`)}) AS address
      FROM outbox JOIN contacts ON contacts.id = contact_id WHERE outbox.id = ${entry.id}
    ),
    attempt AS (
      UPDATE ${table} SET channel_id = coalesce(${mayRepeat ? sql`channel_id` : sql`NULL`}, ${newChannelId})
      FROM lease, recipient WHERE id = ${id} RETURNING channel_id, number, recipient.address, timer
    )${mayRepeat ? sql`` : doubt}
    SELECT attempt.* FROM lease LEFT JOIN attempt ON true`),
  );
  if (!row) throw new LeaseLost();
  return row.channelId === null ? undefined : row;
}

/** WhatsApp has acknowledged it. A receipt may have come even sooner. */
export const finishSending = (
  lease: Lease,
  entry: OutboxEntry,
  { raw, channelId }: Acknowledgement,
): Promise<void> =>
  underLease(lease, async () => {
    const message = await lockMessage({ id: entry.messageId });
    await query(prepared(sql`DELETE FROM outbox WHERE id = ${entry.id}`));
    if (!message) return;
    // The receipt that brought its id also told how it went, which may be a failure.
    if (channelId && (message.channelId ?? channelId) === channelId) return;
    if (!entry.amendment) {
      const ack = Math.max(message.ack, Ack.sent) as Ack;
      await saveMessage(message, { raw, failure: null, ack, ...(channelId && { channelId }) });
      if (channelId) await wakeArrivalsAwaiting(lease.connectionId, [channelId]);
    }
    // An earlier change had failed, and this one has settled it.
    else if (/^ERR_(EDIT|DELETE|REACT)_/.test(message.failure ?? ''))
      await saveMessage(message, { failure: null });
  });

export async function postponeSending({ id, failures }: OutboxEntry): Promise<void> {
  await query(sql`
    UPDATE outbox SET failures = failures + 1, due_at = ${fromNow(backOff(failures + 1, 15 * SECOND))} WHERE id = ${id}`);
}

/** It certainly did not leave, so it is as if never attempted. */
export const deferSending = (
  lease: Lease,
  { id, messageId, failures }: OutboxEntry,
  isCounted: boolean,
): Promise<void> =>
  underLease(lease, async () => {
    const pause = isCounted ? backOff(2 * failures + 1, MINUTE) : 0;
    await query(sql`
      UPDATE messages SET channel_id = NULL FROM outbox WHERE messages.id = ${messageId} AND outbox.id = ${id} AND is_in_doubt`);
    await query(sql`
      UPDATE outbox SET is_in_doubt = false, failures = failures + ${Number(isCounted)}, due_at = ${fromNow(pause)} WHERE id = ${id}`);
  });

/** For a customer's phone that could not decrypt a message and asks for it again. */
export const findSentMessage = (connectionId: number, channelId: string): Promise<Message | null> =>
  Message.findOne({ where: { connectionId, channelId, fromMe: true } });
