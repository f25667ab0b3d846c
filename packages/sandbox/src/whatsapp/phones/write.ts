import { CallError } from '../CallError.ts';
import type { Call } from '../calls.ts';
import { assertMembers } from '../groups/groups.ts';
import { asWamid, isOfficial } from '../meta/accounts.ts';
import { relayMessage, relayStatus } from '../meta/relay.ts';
import { isBlocked } from '../server/blockList.ts';
import { pairedDevice } from '../server/devices.ts';
import { enqueue } from '../server/queue.ts';
import type { StoredMessage } from '../state/records.ts';
import type { World } from '../state/world.ts';
import { newId, node } from '../wire/stanza.ts';
import { compose } from './compose.ts';
import { assignLid, knownForm, phoneOf } from './directory.ts';
import { advanceStatus, encode, findMessage, keyOf, storeMessage, type Parties } from './history.ts';
import { receiptFrom } from './receive.ts';
import { transmit } from './transmit.ts';

export async function sendAsCustomer(world: World, call: Call<'send'>) {
  const { from: customer, to: company, name, lid, group, garbled } = call;
  if (group) assertMembers(world, group, [customer, company]);
  if (name) world.phones.set(customer, { ...phoneOf(world, customer), name });
  if (lid) assignLid(world, customer, lid);
  const message = await draft(world, { customer, company }, call);
  return dispatch(world, { ...message, group, fromCustomer: true, status: 'sent' }, garbled);
}

export async function typeAsOwner(world: World, call: Call<'type'>) {
  const { number: customer } = phoneOf(world, knownForm(world, call.to));
  const message = await draft(world, { customer, company: call.from }, call);
  return dispatch(world, { ...message, fromCustomer: false, status: 'delivered' });
}

async function draft(world: World, parties: Parties, call: Call<'type'>) {
  const { id = newId(), sentAt, addressing } = call;
  const content = encode(await compose(world, parties, call));
  return { ...parties, id, addressing, content, sentAt: sentAt ? Date.parse(sentAt) : Date.now() };
}

export async function dispatch(world: World, message: StoredMessage, garbled = false) {
  if (isOfficial(world, message.company))
    return dispatchToMeta(world, { ...message, id: asWamid(message.id) });
  const { id, company, customer, fromCustomer, group } = message;
  const device = pairedDevice(world, company);
  storeMessage(world, message);
  if (fromCustomer && !group && isBlocked(world, company, customer)) return { id };
  if (garbled) world.garbled.set(keyOf(message), { message, retryAsked: false });
  await transmit(world, device, message, { garbled });
  return { id };
}

async function dispatchToMeta(world: World, message: StoredMessage) {
  const { id, company, customer, fromCustomer } = message;
  phoneOf(world, customer);
  storeMessage(world, message);
  if (!fromCustomer || !isBlocked(world, company, customer)) await relayMessage(world, message);
  return { id };
}

export function markRead(world: World, { from, to, id }: Call<'read'>) {
  const device = isOfficial(world, to) ? undefined : pairedDevice(world, to);
  const key = { customer: knownForm(world, from), company: to, id, fromCustomer: false };
  const message = findMessage(world, key);
  if (!message) throw new CallError(404, `${from} has no message ${id} from ${to}`);
  advanceStatus(world, key, 'read');
  if (!device) return relayStatus(world, message, 'read');
  const receipt = receiptFrom(world, key.customer, id, message.group);
  enqueue(world, device, node('receipt', { ...receipt, type: 'read' }));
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
