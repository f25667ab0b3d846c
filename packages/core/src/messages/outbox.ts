import { Ack } from '@balcao/contracts';
import {
  heldLease,
  LeaseLost,
  underLease,
  type Address,
  type Lease,
  type MessageContent,
} from '../channels/index.ts';
import { query, sql } from '../database/index.ts';
import { AppError } from '../errors/index.ts';
import { signal } from '../live/index.ts';
import { backOff, DAY, fromNow, now, SECOND } from '../runtime/index.ts';
import type { Ticket } from '../tickets/index.ts';
import { Message } from './Message.ts';
import { lockMessage, saveMessage } from './saveMessage.ts';

/** Lower goes first. */
const PRIORITY = { agent: 0, bot: 0, api: 1 };
export type Sender = keyof typeof PRIORITY;

/** A message's place in line. */
export interface OutboxEntry {
  id: number;
  messageId: number;
  contactId: number;
  failures: number;
}

export interface OutgoingMessage extends MessageContent {
  channelId: string;
  number: string;
  /** Null while WhatsApp has not confirmed the number. */
  address: Address | null;
}

export async function enqueue(
  { companyId, connectionId, contactId }: Ticket,
  messageId: number,
  sender: Sender,
) {
  if (connectionId === null) throw new AppError('ERR_WAPP_DELETED');
  await query(sql`
    INSERT INTO outbox (company_id, message_id, connection_id, contact_id, priority, due_at, expires_at)
    VALUES (${companyId}, ${messageId}, ${connectionId}, ${contactId}, ${PRIORITY[sender]}, '-infinity', ${fromNow(DAY)})`);
  signal('outboxDue', { connectionId });
}

/** The first in line of each conversation that is not busy, most urgent first. */
export const nextInOutbox = (
  connectionId: number,
  busyContactIds: number[],
  limit: number,
): Promise<OutboxEntry[]> =>
  query(sql`
    SELECT id, message_id, contact_id, failures FROM outbox
    WHERE connection_id = ${connectionId} AND due_at <= ${now()} AND expires_at > ${now()}
      AND contact_id <> ALL(${busyContactIds})
      AND NOT EXISTS (
        SELECT FROM outbox AS ahead
        WHERE ahead.contact_id = outbox.contact_id AND ahead.connection_id = outbox.connection_id AND ahead.id < outbox.id
      )
    ORDER BY priority, id LIMIT ${limit}`);

export async function connectionsWithDueOutbox(): Promise<number[]> {
  const rows = await query<{ connectionId: number }>(
    sql`SELECT DISTINCT connection_id FROM outbox WHERE due_at <= ${now()}`,
  );
  return rows.map(({ connectionId }) => connectionId);
}

/**
 * Stores the id that every attempt will use, and is where a stale holder finds out before it sends.
 * Gives nothing for a message that has left the line since it was picked.
 */
export async function beginSending(lease: Lease, entry: OutboxEntry, newChannelId: string) {
  const [row] = await query<OutgoingMessage | { channelId: null }>(sql`
    WITH lease AS (${heldLease(lease)}),
    message AS (
      UPDATE messages SET channel_id = coalesce(channel_id, ${newChannelId})
      FROM lease, outbox, contacts
      WHERE outbox.id = ${entry.id} AND messages.id = outbox.message_id AND contacts.id = outbox.contact_id
      RETURNING channel_id, body, media_type, number, address
    )
    SELECT message.* FROM lease LEFT JOIN message ON true`);
  if (!row) throw new LeaseLost();
  return row.channelId === null ? undefined : row;
}

/** WhatsApp has acknowledged it. A receipt may have come even sooner. */
export const finishSending = (lease: Lease, entry: OutboxEntry, raw: Buffer): Promise<void> =>
  underLease(lease, async () => {
    const message = await lockMessage({ id: entry.messageId });
    await query(sql`DELETE FROM outbox WHERE id = ${entry.id}`);
    if (message)
      await saveMessage(message, { raw, failure: null, ack: Math.max(message.ack, Ack.sent) as Ack });
  });

export async function postponeSending({ id, failures }: OutboxEntry): Promise<void> {
  await query(sql`
    UPDATE outbox SET failures = failures + 1, due_at = ${fromNow(backOff(failures + 1, 15 * SECOND))} WHERE id = ${id}`);
}

/** For a customer's phone that could not decrypt a message and asks for it again. */
export const findSentMessage = (connectionId: number, channelId: string): Promise<Message | null> =>
  Message.findOne({ where: { connectionId, channelId, fromMe: true } });
