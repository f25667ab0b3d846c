import { encodeBigEndian, type BinaryNode, type proto } from '@whiskeysockets/baileys';
import { enqueue } from '../server/queue.ts';
import type { Device } from '../state/records.ts';
import type { World } from '../state/world.ts';
import { node, seconds } from '../wire/stanza.ts';
import { lidJid, phoneOf } from './directory.ts';
import { encode, findMessage, storeMessage } from './history.ts';

interface Arrival {
  number: string;
  id: string;
  group?: string;
  enc: BinaryNode;
  /** Missing when the phone could not decrypt it. */
  content?: proto.IMessage;
}

/** Receipts come from the LID even when the message went to the phone number. */
export function receiptFrom(world: World, number: string, id: string, group?: string) {
  const lid = lidJid(world, number);
  return { id, t: seconds(), from: group ?? lid, participant: group && lid };
}

/** A phone keeps a device's message and says so, or asks for it again. */
export function receive(world: World, device: Device, { number, id, group, enc, content }: Arrival) {
  if (number === device.number) return;
  const key = { id, customer: number, company: device.number, fromCustomer: false };
  const receipt = receiptFrom(world, number, id, group);
  if (content)
    storeMessage(world, { ...key, group, content: encode(content), sentAt: Date.now(), status: 'delivered' });
  if (findMessage(world, key)) return enqueue(world, device, node('receipt', receipt));

  world.retries.askedByPhone++;
  const request = [
    node('retry', { count: Number(enc.attrs.count ?? 0) + 1, id }),
    node('registration', {}, encodeBigEndian(phoneOf(world, number).registrationId)),
  ];
  enqueue(world, device, node('receipt', { ...receipt, type: 'retry' }, request));
}
