import { Ack } from '@balcao/contracts';
import type { Channel, Lease } from '../../channels/transport/index.ts';
import { Contact } from '../../contacts/records/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { defineJob, scheduleConnectionJob } from '../../infra/jobs/index.ts';
import { addressOfTicket, type Ticket } from '../tickets/index.ts';
import { Message } from './Message.ts';

/** Turns the customer's ticks blue. */
export async function sendReadReceipts({ id, contactId }: Ticket): Promise<void> {
  const read = await query<{ id: number; connectionId: number | null }>(sql`
    UPDATE messages SET ack = ${Ack.read}
    WHERE ticket_id = ${id} AND NOT from_me AND ack < ${Ack.read} AND media_type NOT IN ('call_log', 'ciphertext')
    RETURNING id, connection_id`);
  for (const [connectionId, messages] of Map.groupBy(read, (message) => message.connectionId)) {
    if (connectionId)
      await scheduleConnectionJob(connectionId, markRead, {
        contactId,
        messageIds: messages.map((message) => message.id),
      });
  }
}

export const markRead = defineJob({
  kind: 'connection',
  name: 'markRead',
  atOnce: 2,
  tries: 5,
  async run(
    _lease: Lease,
    { contactId, messageIds }: { contactId: number; messageIds: number[] },
    channel: Channel,
  ) {
    const contact = await Contact.findByPk(contactId);
    const messages = await Message.findAll({ where: { id: messageIds }, order: ['id'] });
    if (!contact || !messages[0]) return;
    const address = await addressOfTicket(messages[0].ticketId);
    await channel.markRead?.(address ?? { number: contact.number }, messages);
  },
});
