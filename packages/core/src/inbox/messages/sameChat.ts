import { areNumbers } from '../../channels/connections/index.ts';
import type { Ticket } from '../tickets/index.ts';
import type { Message } from './Message.ts';

/** Whether the ticket's address is the one that the message was exchanged with. Numbers share the contact's WhatsApp. */
export async function isInChatOf(
  ticket: Ticket,
  { connectionId }: Pick<Message, 'connectionId'>,
): Promise<boolean> {
  if (connectionId === ticket.connectionId) return true;
  return areNumbers([connectionId, ticket.connectionId].filter((each) => each !== null));
}
