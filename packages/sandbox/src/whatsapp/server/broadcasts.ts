import { randomBytes } from 'node:crypto';
import type { BinaryNode } from '@whiskeysockets/baileys';
import type { Call } from '../calls.ts';
import { lidJid } from '../phones/directory.ts';
import { encode } from '../phones/history.ts';
import { dispatch } from '../phones/write.ts';
import type { Device } from '../state/records.ts';
import type { World } from '../state/world.ts';
import { newId, node, seconds } from '../wire/stanza.ts';
import { pairedDevice } from './devices.ts';
import { dequeue, enqueue } from './queue.ts';

const STATUSES = 'status@broadcast';

/** A customer posts a status, under a sender key that the device was never given. */
export function postStatus(world: World, { from, to, tag }: Call<'status'>) {
  const id = newId();
  const attributes = { id, from: STATUSES, participant: lidJid(world, from), type: 'text', t: seconds() };
  const enc = node('enc', { v: 2, type: 'skmsg' }, randomBytes(80));
  enqueue(world, pairedDevice(world, to), node(tag, attributes, [enc]));
  return { id };
}

/** WhatsApp's own announcements come from the number 0. */
export function announce(world: World, { to, text }: Call<'notice'>) {
  const message = { id: newId(), customer: '0', company: to, content: encode({ conversation: text }) };
  return dispatch(world, {
    ...message,
    fromCustomer: true,
    addressing: 'phone',
    sentAt: Date.now(),
    status: 'sent',
  });
}

/** An ack with an error ends redelivery too, except of a status (Baileys #2779). */
export function handleAck(world: World, device: Device, { attrs }: BinaryNode) {
  if (!attrs.error || attrs.to !== STATUSES) dequeue(world, device, attrs.class, attrs.id);
}
