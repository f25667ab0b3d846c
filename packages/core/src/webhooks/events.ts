import { deliveryStatusOf, message as messageContract, ticket as ticketContract } from '@balcao/contracts';
import type { Connection } from '../connections/index.ts';
import type { MessageChange } from '../messages/index.ts';
import { viewTicket, type TicketTurn } from '../tickets/index.ts';
import { raiseEvent } from './deliveries.ts';

export async function raiseMessageEvent({
  action,
  message,
  ticket,
  isAckChanged,
}: MessageChange): Promise<void> {
  const contactIds = [ticket.contactId, message.contact?.id ?? ticket.contactId];
  if (isAckChanged) {
    const { id, channelId, ack, failure } = message;
    const { number } = ticket.contact;
    const data = {
      id,
      channelId,
      status: deliveryStatusOf(ack),
      error: failure,
      number,
      ticketId: ticket.id,
    };
    return raiseEvent(ticket, 'status', () => ({ type: 'message.status', data, contactIds }));
  }
  const verb = action === 'create' ? (message.fromMe ? 'sent' : 'received') : 'updated';
  return raiseEvent(ticket, 'message', () => ({
    type: `message.${verb}`,
    data: { message: messageContract.parse(message), ticket: ticketContract.parse(ticket) },
    contactIds,
  }));
}

export async function raiseTicketEvent({ ticket, kind, text }: TicketTurn): Promise<void> {
  // Notes are between colleagues.
  if (kind === 'note') return;
  await raiseEvent(ticket, 'ticket', async () => ({
    type: `ticket.${kind}`,
    data: { ticket: ticketContract.parse(await viewTicket(ticket.id)), text },
    contactIds: [ticket.contactId],
  }));
}

export function raiseConnectionEvent(connection: Connection): Promise<void> {
  const { id, name, number, status, downReason } = connection;
  return raiseEvent(connection, 'connection', () => ({
    type: 'connection.status',
    data: { connection: { id, name, number, status, downReason } },
  }));
}
