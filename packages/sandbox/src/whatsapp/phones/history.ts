import { normalizeMessageContent, proto } from '@whiskeysockets/baileys';
import { CallError } from '../CallError.ts';
import type { StoredMessage } from '../state/records.ts';
import type { World } from '../state/world.ts';

export type MessageKey = Pick<StoredMessage, 'customer' | 'company' | 'id' | 'fromCustomer'>;

export type Parties = Pick<StoredMessage, 'customer' | 'company'>;

const { MESSAGE_EDIT, REVOKE } = proto.Message.ProtocolMessage.Type;
const STATUSES = ['sent', 'delivered', 'read'];

export const keyOf = ({ customer, company, id, fromCustomer }: MessageKey) =>
  fromCustomer ? `${customer} ${company} ${id}` : `${company} ${customer} ${id}`;

export const authorOf = ({ customer, company, fromCustomer }: Omit<MessageKey, 'id'>) =>
  fromCustomer ? customer : company;

export const encode = (message: proto.IMessage) => proto.Message.encode(message).finish();

export const contentOf = ({ content }: StoredMessage) => proto.Message.decode(content);

export const findMessage = (world: World, key: MessageKey) => world.messages(key.customer).get(keyOf(key));

export function messageBetween(world: World, { customer, company }: Parties, id: string) {
  const find = (fromCustomer: boolean) => findMessage(world, { customer, company, id, fromCustomer });
  const message = find(true) ?? find(false);
  if (!message) throw new CallError(404, `${customer} has no message ${id} with ${company}`);
  return message;
}

export function textOf(message?: proto.IMessage | null) {
  const content = normalizeMessageContent(message) ?? {};
  return (
    content.conversation ??
    content.extendedTextMessage?.text ??
    (content.imageMessage ?? content.videoMessage ?? content.documentMessage)?.caption ??
    (content.pollCreationMessage ?? content.pollCreationMessageV3)?.name ??
    content.buttonsResponseMessage?.selectedDisplayText ??
    content.listResponseMessage?.title ??
    ''
  );
}

function saveMessage(world: World, message: StoredMessage) {
  world.messages(message.customer).set(keyOf(message), message);
  world.announceChange();
}

/** A phone keeps the first message that it sees under an id. */
export function storeMessage(world: World, message: StoredMessage) {
  if (findMessage(world, message)) return;
  const content = normalizeMessageContent(proto.Message.decode(message.opened ?? message.content)) ?? {};
  const { reactionMessage: reaction, protocolMessage: change } = content;
  saveMessage(world, {
    ...message,
    amends: Boolean(reaction ?? change ?? content.pollUpdateMessage ?? content.encEventResponseMessage),
  });

  const key = (reaction ?? change)?.key;
  // A key is from its sender's point of view.
  const fromCustomer = Boolean(key?.fromMe) === message.fromCustomer;
  const target = key?.id ? findMessage(world, { ...message, id: key.id, fromCustomer }) : undefined;
  if (!target) return;
  if (reaction) target.reactions = { ...target.reactions, [authorOf(message)]: reaction.text ?? '' };
  if (key?.fromMe && change?.type === REVOKE) target.deleted = true;
  if (key?.fromMe && change?.type === MESSAGE_EDIT) target.editedText = textOf(change.editedMessage);
  saveMessage(world, target);
}

/** Ticks never move backwards. */
export function advanceStatus(world: World, key: MessageKey, status: StoredMessage['status']) {
  const message = findMessage(world, key);
  if (message && STATUSES.indexOf(status) > STATUSES.indexOf(message.status)) {
    saveMessage(world, { ...message, status });
  }
}
