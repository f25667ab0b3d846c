import { proto } from '@whiskeysockets/baileys';
import type { StoredMessage } from '../state/records.ts';
import type { World } from '../state/world.ts';

export type MessageKey = Pick<StoredMessage, 'customer' | 'company' | 'id' | 'fromCustomer'>;

const STATUSES = ['sent', 'delivered', 'read'];

export const keyOf = ({ customer, company, id, fromCustomer }: MessageKey) =>
  fromCustomer ? `${customer} ${company} ${id}` : `${company} ${customer} ${id}`;

export const encode = (message: proto.IMessage) => proto.Message.encode(message).finish();

export const contentOf = ({ content }: StoredMessage) => proto.Message.decode(content);

export const findMessage = (world: World, key: MessageKey) => world.messages(key.customer).get(keyOf(key));

export function saveMessage(world: World, message: StoredMessage) {
  world.messages(message.customer).set(keyOf(message), message);
  world.announceChange();
}

/** A phone keeps the first message that it sees under an id. */
export function remember(world: World, message: StoredMessage) {
  if (!findMessage(world, message)) saveMessage(world, message);
}

/** Ticks never move backwards. */
export function advance(world: World, key: MessageKey, status: StoredMessage['status']) {
  const message = findMessage(world, key);
  if (message && STATUSES.indexOf(status) > STATUSES.indexOf(message.status)) {
    saveMessage(world, { ...message, status });
  }
}
