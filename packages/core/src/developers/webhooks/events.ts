import {
  deliveryStatusOf,
  isToldAtOnce,
  message as messageContract,
  ticket as ticketContract,
} from '@balcao/contracts';
import type { Connection } from '../../channels/connections/index.ts';
import type { MessageChange } from '../../inbox/messages/index.ts';
import { viewTicket, type TicketChange } from '../../inbox/tickets/index.ts';
import { queueDeliveries } from './deliveries.ts';

export async function queueMessageWebhooks({
  action,
  message,
  ticket,
  isAckChanged,
}: MessageChange): Promise<void> {
  // The history's copy of a message goes only to make way for the live one.
  if (message.details.isTest || (message.details.fromHistory && action === 'delete')) return;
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
    return queueDeliveries(ticket, 'message.status', () => ({ data, contactIds }));
  }
  const verb = action === 'create' ? (message.fromMe ? 'sent' : 'received') : 'updated';
  return queueDeliveries(ticket, `message.${verb}`, () => ({
    data: { message: messageContract.parse(message), ticket: ticketContract.parse(ticket) },
    contactIds,
  }));
}

export async function queueTicketWebhooks({ ticket, kind, text }: TicketChange): Promise<void> {
  if (!isToldAtOnce(`ticket.${kind}`)) return;
  await queueDeliveries(ticket, `ticket.${kind}`, async () => ({
    data: {
      ticket: ticketContract.parse(await viewTicket(ticket.id)),
      text: ticket.status === 'closed' || kind === 'rated' ? text : '',
    },
    contactIds: [ticket.contactId],
  }));
}

export function queueConnectionWebhooks(connection: Connection): Promise<void> {
  const { id, name, number, status, downReason } = connection;
  return queueDeliveries(connection, 'connection.status', () => ({
    data: { connection: { id, name, number, status, downReason } },
  }));
}
