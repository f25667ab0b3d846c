// Messages that may stop being wanted while they wait in the outbox, such as a follow-up to a customer who has since answered.
import { setTimeout as sleep } from 'node:timers/promises';
import { underLease, type Lease } from '../../channels/transport/index.ts';
import { query, queryOne, sql } from '../../infra/database/index.ts';
import { extensionPoint, MINUTE } from '../../infra/runtime/index.ts';
import { lockMessage } from './findMessages.ts';
import type { Message } from './Message.ts';
import type { OutboxEntry } from './outbox.ts';
import { discardMessage } from './saveMessage.ts';

const POLL = 100;
const LONGEST_WAIT = MINUTE;

export interface LeavingMessage {
  message: Message;
  contactId: number;
}

/** A conditional message is about to leave, and does so only if a handler says that it is its own and still wanted. */
export const sendingGuards = extensionPoint<LeavingMessage, boolean>();

export async function makeConditional(messageIds: number[]): Promise<void> {
  await query(sql`UPDATE outbox SET is_conditional = true WHERE message_id = ANY(${messageIds})`);
}

/** The customer's answer may be among what has arrived and is not yet read. What keeps failing is not waited for. */
async function readArrivalsFirst({ connectionId }: Lease): Promise<void> {
  const unread = sql`arrivals WHERE connection_id = ${connectionId} AND due_at IS NOT NULL AND failures = 0`;
  const { last } = await queryOne<{ last: number | null }>(sql`SELECT max(id) AS last FROM ${unread}`);
  for (let waited = 0; last !== null && waited < LONGEST_WAIT; waited += POLL) {
    await sleep(POLL);
    if ((await query(sql`SELECT FROM ${unread} AND id <= ${last} LIMIT 1`)).length === 0) return;
  }
}

/** Whether a conditional message may go. If not, it has been discarded. */
export async function clearForSending(lease: Lease, { messageId, contactId }: OutboxEntry): Promise<boolean> {
  await readArrivalsFirst(lease);
  return underLease(lease, async () => {
    const message = await lockMessage({ id: messageId });
    if (!message) return false;
    // After an attempt it may have arrived, and is seen through like any other.
    if (message.channelId !== null || (await sendingGuards.run({ message, contactId })).includes(true))
      return true;
    await discardMessage(message);
    return false;
  });
}
