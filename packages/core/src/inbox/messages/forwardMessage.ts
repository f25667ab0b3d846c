import { canForward, canSeeTicket } from '@balcao/contracts';
import { abilitiesOf, connectionFor } from '../../channels/connections/index.ts';
import { lockContact } from '../../contacts/records/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { transaction } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import {
  connectionsReaching,
  heldBy,
  showTicket,
  ticketForOutbound,
  usualConnectionTo,
  type Ticket,
} from '../tickets/index.ts';
import { findMessage } from './findMessages.ts';
import { viewMessage, type MessageView } from './messageView.ts';
import { findRepeated, markOf } from './repeats.ts';
import { sendMessage } from './sendMessage.ts';

/** The copy leaves by the same connection, if that reaches the contact, and lands where any message outside a ticket would. A mail begins a thread. */
export const forwardMessage = (
  actor: UserActor,
  id: number,
  { contactId, clientId }: { contactId: number; clientId?: string },
): Promise<MessageView> =>
  transaction(async () => {
    const original = await findMessage(actor, id);
    const { ticketId, connectionId, mediaType, body, details, fileId, fallbackFileId } = original;
    const source = await showTicket(actor, { id: ticketId });
    const contact = await lockContact(actor, contactId);
    if (!canForward(await viewMessage(id))) throw new AppError('ERR_MESSAGE_NOT_FORWARDABLE');

    const isSeen = (ticket: Ticket) => canSeeTicket(actor, ticket);
    const isReached = connectionId && (await connectionsReaching(actor, contactId)).includes(connectionId);
    const connection = await (isReached
      ? connectionFor(actor, connectionId)
      : usualConnectionTo(actor, contactId));
    // A repeated call must find the thread that the first began.
    const thread = clientId && abilitiesOf(connection.channel).threads ? `forward:${clientId}` : '';
    const ticket = await ticketForOutbound(actor, contact, connection.id, { thread, isUsable: isSeen });
    if (!isSeen(ticket)) throw await heldBy(ticket);
    const mark = markOf(clientId, { forwards: id });
    const earlier = await findRepeated(ticket.id, mark);
    if (earlier) return earlier;

    const { media, location, cards } = details;
    const copy = {
      mediaType,
      body,
      fileId,
      fallbackFileId,
      forwardedFrom: original.forwardedFrom ?? original.contactId ?? source.contactId,
      details: { media, location, cards, isForwarded: true },
    };
    return (await sendMessage(actor, ticket, 'agent', { ...copy, ...mark })).at(-1) as MessageView;
  });
