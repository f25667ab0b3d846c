import type { Call } from '../calls.ts';
import { Refusal } from '../refusal.ts';
import { pairedDevice } from '../server/devices.ts';
import { enqueue } from '../server/queue.ts';
import type { StoredMessage } from '../state/records.ts';
import type { World } from '../state/world.ts';
import { newId, node, seconds } from '../wire/stanza.ts';
import { compose } from './compose.ts';
import { assignLid, knownForm, lidJid, phoneOf } from './directory.ts';
import { advance, encode, findMessage, keyOf, remember } from './history.ts';
import { transmit } from './transmit.ts';

export async function sendAsCustomer(world: World, call: Call<'send'>) {
  const { from: customer, to: company, name, lid, garbled } = call;
  const device = pairedDevice(world, company);
  if (name) world.phones.set(customer, { ...phoneOf(world, customer), name });
  if (lid) assignLid(world, customer, lid);
  const message: StoredMessage = { ...draft(call), customer, company, fromCustomer: true, status: 'sent' };
  remember(world, message);
  if (garbled) world.garbled.set(keyOf(message), { message, retryAsked: false });
  await transmit(world, device, message, { garbled });
  return { id: message.id };
}

export async function typeAsOwner(world: World, call: Call<'type'>) {
  const device = pairedDevice(world, call.from);
  const { number: customer } = phoneOf(world, knownForm(world, call.to));
  const parties = { customer, company: device.number, fromCustomer: false };
  const message: StoredMessage = { ...draft(call), ...parties, status: 'delivered' };
  remember(world, message);
  await transmit(world, device, message);
  return { id: message.id };
}

function draft(call: Call<'type'>) {
  const { id = newId(), sentAt, addressing } = call;
  return { id, addressing, content: encode(compose(call)), sentAt: sentAt ? Date.parse(sentAt) : Date.now() };
}

export function markRead(world: World, { from, to, id }: Call<'read'>) {
  const device = pairedDevice(world, to);
  const key = { customer: knownForm(world, from), company: to, id, fromCustomer: false };
  if (!findMessage(world, key)) throw new Refusal(404, `${from} has no message ${id} from ${to}`);
  advance(world, key, 'read');
  const attributes = { id, from: lidJid(world, key.customer), type: 'read', t: seconds() };
  enqueue(world, device, node('receipt', attributes));
}

export async function heal(world: World, number: string) {
  for (const { message, retryAsked } of world.garbled.all()) {
    if (message.customer !== number && message.company !== number) continue;
    world.garbled.delete(keyOf(message));
    // Otherwise the retry receipt is still to come, and will be answered like any other.
    const device = retryAsked && world.devices.get(message.company);
    if (device) await transmit(world, device, message);
  }
}
