import { Ack, canDelete, canEdit, isOnWhatsApp } from '@balcao/contracts';
import { abilitiesOf, Connection } from '../../channels/connections/index.ts';
import type { Change } from '../../channels/transport/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { transaction } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { now } from '../../infra/runtime/index.ts';
import type { Ticket } from '../tickets/index.ts';
import { COMPANY, fieldsAfter, reactionOf } from './changes.ts';
import { lockVisibleMessage } from './findMessages.ts';
import type { Message } from './Message.ts';
import { viewMessage, type MessageView } from './messageView.ts';
import { enqueue } from './outbox.ts';
import { isInChatOf } from './sameChat.ts';
import { discardMessage, saveMessage, toTheSecond } from './saveMessage.ts';
import { finalText } from './sendMessage.ts';

export const editMessage = (actor: UserActor, id: number, text: string): Promise<MessageView> =>
  transaction(async () => {
    const { message, ticket } = await lockVisibleMessage(actor, id);
    if (!canEdit(await viewMessage(id), now())) throw new AppError('ERR_MESSAGE_NOT_EDITABLE');
    return amend(message, ticket, { kind: 'edit', body: await finalText(actor, ticket, text, 'agent') });
  });

export const deleteMessage = (actor: UserActor, id: number): Promise<MessageView> =>
  transaction(async () => {
    const { message, ticket } = await lockVisibleMessage(actor, id);
    const view = await viewMessage(id);
    if (message.fromMe && message.isDeleted) return view;
    if (!canDelete(view, now())) throw new AppError('ERR_MESSAGE_NOT_DELETABLE');
    // It gets its WhatsApp id just before the first attempt.
    const hasNotLeft = message.ack === Ack.failed || message.channelId === null;
    return hasNotLeft ? discardMessage(message) : amend(message, ticket, { kind: 'revoke' });
  });

export const reactToMessage = (actor: UserActor, id: number, emoji: string): Promise<MessageView> =>
  transaction(async () => {
    const { message, ticket } = await lockVisibleMessage(actor, id);
    if (!isOnWhatsApp(await viewMessage(id))) throw new AppError('ERR_MESSAGE_NOT_ON_WHATSAPP');
    return amend(message, ticket, { kind: 'react', emoji });
  });

/** Shows the change at once, and puts it in line with what is needed to take it back should WhatsApp refuse it. */
export async function amend(message: Message, ticket: Ticket, change: Change): Promise<MessageView> {
  const { companyId, connectionId, body, editedAt } = message;
  const connection = connectionId && (await Connection.findByPk(connectionId));
  const isReaction = change.kind === 'react';
  if (connection && !abilitiesOf(connection.channel)[isReaction ? 'reactions' : 'editAndDelete'])
    throw new AppError(isReaction ? 'ERR_CHANNEL_LACKS_REACTIONS' : 'ERR_CLOUD_CANNOT_CHANGE');
  if (connection && !(await isInChatOf(ticket, message))) throw new AppError('ERR_MESSAGE_OF_OTHER_CHANNEL');
  const before = { body, editedAt: editedAt?.getTime(), emoji: reactionOf(message, COMPANY)?.emoji ?? '' };
  await enqueue({ companyId, connectionId, contactId: ticket.contactId }, message.id, 'agent', {
    change,
    before,
  });
  return saveMessage(message, fieldsAfter(message, change, COMPANY, toTheSecond(now())) ?? {});
}
