// Messages that may stop being wanted while they wait in the outbox, such as a follow-up to a customer who has since answered.
import { underLease, type Lease } from '../../channels/transport/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { extensionPoint, fromNow, SECOND } from '../../infra/runtime/index.ts';
import { lockMessage } from './findMessages.ts';
import type { Message } from './Message.ts';
import type { OutboxEntry } from './outbox.ts';
import { discardMessage } from './saveMessage.ts';

export interface LeavingMessage {
  message: Message;
  contactId: number;
}

/** A conditional message is about to leave, and does so only if a handler says that it is its own and still wanted. */
export const sendingGuards = extensionPoint<LeavingMessage, boolean>();

export async function makeConditional(messageIds: number[]): Promise<void> {
  await query(sql`UPDATE outbox SET is_conditional = true WHERE message_id = ANY(${messageIds})`);
}

/** Whether a conditional message may go now. If not, it has been put off or discarded. */
export const clearForSending = (lease: Lease, { id, messageId, contactId }: OutboxEntry): Promise<boolean> =>
  underLease(lease, async () => {
    // The customer's answer may be among what has arrived and is not yet read.
    const putOff = await query(sql`
      UPDATE outbox SET due_at = ${fromNow(SECOND)} WHERE id = ${id} AND EXISTS (
        SELECT FROM arrivals WHERE connection_id = ${lease.connectionId} AND due_at IS NOT NULL AND failures = 0
          AND received_at <= greatest(outbox.due_at - interval '1 second', CASE outbox.due_at WHEN '-infinity' THEN ${fromNow(0)}::timestamptz END))
      RETURNING id`);
    const message = putOff.length === 0 && (await lockMessage({ id: messageId }));
    if (!message) return false;
    // After an attempt it may have arrived, and is seen through like any other.
    if (message.channelId !== null || (await sendingGuards.run({ message, contactId })).includes(true))
      return true;
    await discardMessage(message);
    return false;
  });
