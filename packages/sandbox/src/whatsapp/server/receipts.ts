import type { BinaryNode } from '@whiskeysockets/baileys';
import { reupload } from '../media/reupload.ts';
import { announcePatches } from '../phones/addressBook.ts';
import { resolve } from '../phones/directory.ts';
import { advanceStatus, findMessage, keyOf, type MessageKey } from '../phones/history.ts';
import { transmit } from '../phones/transmit.ts';
import type { Device } from '../state/records.ts';
import type { World } from '../state/world.ts';
import { child, children } from '../wire/stanza.ts';
import { dequeue } from './queue.ts';

const DELIVERY_TYPES = new Set([undefined, 'inactive', 'sender', 'peer_msg']);

export const isDeliveryReceipt = ({ tag, attrs }: BinaryNode) =>
  tag === 'receipt' && DELIVERY_TYPES.has(attrs.type);

/** What a linked device says about messages that were sent to it. */
export async function handleReceipt(world: World, device: Device, receipt: BinaryNode) {
  const { type, to, participant, recipient } = receipt.attrs;
  if (type === 'server-error') return reupload(world, device, receipt);
  if (type === 'peer_msg') announcePatches(world, device);
  const { number: customer } = resolve(world, recipient ?? participant ?? to);
  for (const { attrs } of [receipt, ...children(child(receipt, 'list'))]) {
    const key = { id: attrs.id ?? '', customer, company: device.number, fromCustomer: !recipient };
    if (type === 'retry') await answerRetry(world, device, key);
    else if (type === 'read' || type === 'played') advanceStatus(world, key, 'read');
    else if (isDeliveryReceipt(receipt)) {
      dequeue(world, device, 'message', key.id);
      advanceStatus(world, key, 'delivered');
    }
  }
}

async function answerRetry(world: World, device: Device, key: MessageKey) {
  world.retries.askedByDevice++;
  const garbled = world.garbled.get(keyOf(key));
  if (garbled) return world.garbled.set(keyOf(key), { ...garbled, retryAsked: true });
  const message = findMessage(world, key);
  if (message) await transmit(world, device, message, { newSession: true });
}
