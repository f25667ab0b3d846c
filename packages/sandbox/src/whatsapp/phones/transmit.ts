import { randomBytes } from 'node:crypto';
import type { proto } from '@whiskeysockets/baileys';
import { senderKeys } from '../groups/senderKeys.ts';
import { enqueue } from '../server/queue.ts';
import { encrypt } from '../signal/sessions.ts';
import type { Device, StoredMessage } from '../state/records.ts';
import type { World } from '../state/world.ts';
import { node, seconds } from '../wire/stanza.ts';
import { jidAs, phoneJid, phoneOf } from './directory.ts';
import { authorOf, contentOf } from './history.ts';

/** Encrypts a message on the phone that wrote it, and queues it for the company's linked device. */
export async function transmit(
  world: World,
  device: Device,
  message: StoredMessage,
  { newSession = false, garbled = false } = {},
) {
  const { id, sentAt } = message;
  const phone = phoneOf(world, authorOf(message));
  const address = addressOf(world, message);
  const { messageContextInfo, ...inner } = contentOf(message);
  // The copy for the writer's own devices has its secret outside the wrapper.
  const content = address.recipient
    ? { deviceSentMessage: { destinationJid: address.recipient, message: inner }, messageContextInfo }
    : contentOf(message);
  const sending = { id, writesAs: address.participant ?? address.from, newSession };
  const seal = (plain: proto.IMessage) => encrypt(world, phone, device, plain, sending);
  const keys = message.group && senderKeys(world, phone.number, device, message.group);

  async function ciphertexts() {
    if (garbled) return [node('enc', { v: 2, type: 'msg' }, randomBytes(80))];
    if (!keys) return [await seal(content)];
    const share = newSession || !keys.isShared() ? [await seal(await keys.share())] : [];
    return [...share, await keys.encrypt(content)];
  }

  const attributes = { id, ...address, type: 'text', notify: phone.name, t: seconds(sentAt) };
  enqueue(world, device, node('message', attributes, await ciphertexts()));
}

function addressOf(world: World, { customer, company, fromCustomer, addressing, group }: StoredMessage) {
  const jidOf = (number: string) => jidAs(world, number, addressing);
  const alternative = addressing === 'both' ? phoneJid(customer) : undefined;
  const author = authorOf({ customer, company, fromCustomer });
  if (group)
    return { from: group, participant: jidOf(author), participant_pn: alternative && phoneJid(author) };
  return fromCustomer
    ? { from: jidOf(customer), sender_pn: alternative }
    : {
        from: jidOf(company),
        recipient: jidOf(customer),
        sender_pn: alternative && phoneJid(company),
        peer_recipient_pn: alternative,
      };
}
