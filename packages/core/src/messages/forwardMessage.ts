import { canForward, canSeeTicket } from '@balcao/contracts';
import type { UserActor } from '../access/index.ts';
import { connectionFor } from '../connections/index.ts';
import { lockContact } from '../contacts/index.ts';
import { transaction } from '../database/index.ts';
import { AppError } from '../errors/index.ts';
import { heldBy, showTicket, ticketForOutbound, type Ticket } from '../tickets/index.ts';
import { findMessage } from './findMessages.ts';
import { Message } from './Message.ts';
import { viewMessage, type MessageView } from './messageView.ts';
import { sendMessage } from './sendMessage.ts';

/** The copy leaves by the same number, and lands where any message outside a ticket would. */
export const forwardMessage = (
  actor: UserActor,
  id: number,
  { contactId, clientId }: { contactId: number; clientId?: string },
): Promise<MessageView> =>
  transaction(async () => {
    const { ticketId, connectionId, mediaType, body, details, fileId, fallbackFileId } = await findMessage(
      actor,
      id,
    );
    await showTicket(actor, { id: ticketId });
    const contact = await lockContact(actor, contactId);
    if (!canForward(await viewMessage(id))) throw new AppError('ERR_MESSAGE_NOT_FORWARDABLE');

    const isSeen = (ticket: Ticket) => canSeeTicket(actor, ticket);
    const ticket = await ticketForOutbound(actor, contact, (await connectionFor(actor, connectionId)).id, {
      isUsable: isSeen,
    });
    if (!isSeen(ticket)) throw await heldBy(ticket);
    const earlier = clientId && (await Message.findOne({ where: { ticketId: ticket.id, clientId } }));
    if (earlier) return viewMessage(earlier.id);

    const { media, location, cards } = details;
    const copy = {
      mediaType,
      body,
      fileId,
      fallbackFileId,
      details: { media, location, cards, isForwarded: true },
    };
    return sendMessage(actor, ticket, 'agent', { ...copy, clientId });
  });
