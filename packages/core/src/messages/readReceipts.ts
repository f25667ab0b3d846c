import { Ack } from '@balcao/contracts';
import { addErrand } from '../channels/index.ts';
import { query, sql } from '../database/index.ts';
import type { Ticket } from '../tickets/index.ts';

/** Turns the customer's ticks blue. */
export async function sendReadReceipts({ id, contactId }: Ticket): Promise<void> {
  const read = await query<{ id: number; connectionId: number | null }>(sql`
    UPDATE messages SET ack = ${Ack.read}
    WHERE ticket_id = ${id} AND NOT from_me AND ack < ${Ack.read} AND media_type NOT IN ('call_log', 'ciphertext')
    RETURNING id, connection_id`);
  for (const [connectionId, messages] of Map.groupBy(read, (message) => message.connectionId)) {
    if (connectionId)
      await addErrand(connectionId, 'markRead', {
        contactId,
        messageIds: messages.map((message) => message.id),
      });
  }
}
