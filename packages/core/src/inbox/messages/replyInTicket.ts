import { isOnWhatsApp, type MessageDraft } from '@balcao/contracts';
import { withMakersSight, type UserActor } from '../../infra/access/index.ts';
import { transaction } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { fingerprintsOf, type StoredFile } from '../../infra/files/index.ts';
import { lockVisibleTicket, showTicket, type Ticket } from '../tickets/index.ts';
import { findMessage } from './findMessages.ts';
import { viewMessage, type MessageView } from './messageView.ts';
import { findRepeated, markOf } from './repeats.ts';
import { isInChatOf } from './sameChat.ts';
import { sendParts } from './sendParts.ts';

/** Sends what the draft holds, a message for each part, and gives the last. */
export const replyInTicket = (
  actor: UserActor,
  ticketId: number,
  draft: MessageDraft,
  files: StoredFile[] = [],
): Promise<MessageView> =>
  transaction(async () => {
    const { clientId, ...content } = draft;
    const mark = markOf(clientId, [content, fingerprintsOf(files)]);
    const ticket = await lockVisibleTicket(withMakersSight(actor), ticketId);
    const earlier = await findRepeated(ticketId, mark);
    if (earlier) return earlier;
    if (ticket.status === 'closed') throw new AppError('ERR_TICKET_CLOSED');

    const quotedId = await quotableId(actor, ticket, draft.quotedMsg?.id);
    const sent = await sendParts(actor, ticket, 'agent', { ...content, mark, quotedId }, files);
    return sent.at(-1) as MessageView;
  });

async function quotableId(
  actor: UserActor,
  ticket: Ticket,
  id: number | undefined,
): Promise<number | undefined> {
  if (id === undefined) return undefined;
  const quoted = await findMessage(actor, id);
  const { contactId } = await showTicket(actor, { id: quoted.ticketId });
  if (contactId !== ticket.contactId) throw new AppError('ERR_MESSAGE_NOT_ON_WHATSAPP');
  // It may have been deleted while the reply was being written, or be of another channel, and the reply should still go.
  return isOnWhatsApp(await viewMessage(id)) && (await isInChatOf(ticket, quoted)) ? id : undefined;
}
