import { type BinaryNode, encodeBigEndian } from '@whiskeysockets/baileys';
import { isOnWhatsApp, lidJid, phoneJid, phoneOf, resolve } from '../phones/directory.ts';
import { encode, findMessage, remember } from '../phones/history.ts';
import { decrypt } from '../signal/sessions.ts';
import type { Device } from '../state/records.ts';
import type { World } from '../state/world.ts';
import type { Link } from '../wire/noise.ts';
import { child, children, node, seconds } from '../wire/stanza.ts';
import { enqueue, reply } from './queue.ts';

/** Takes a message from a linked device to the phones that it is for. */
export async function deliver(world: World, device: Device, link: Link, stanza: BinaryNode) {
  const { id = '', to = '' } = stanza.attrs;
  const { number } = device;
  world.outgoing(number).add(id, { id, to });
  world.store.afterCommit(() => world.events.emit('outgoing', { number, id, to }));
  if (world.faults.get(number)?.withholdAcks) return;

  const { number: addressee } = resolve(world, to);
  const error = isOnWhatsApp(addressee) ? (world.faults.get(addressee)?.refuseWith ?? undefined) : 404;
  reply(world, link, node('ack', { class: 'message', id, from: to, t: seconds(), error }));
  if (error) return;

  // One copy per device, the sender's own phone included. A resend to one device has a bare <enc>.
  const listed = child(stanza, 'participants');
  for (const copy of listed ? children(listed) : [node('to', { jid: to }, stanza.content)]) {
    const enc = child(copy, 'enc');
    const address = resolve(world, copy.attrs.jid);
    if (!enc) continue;
    if (address.device) relay(world, device, address.number, id, enc);
    else await receive(world, device, address, id, enc);
  }
}

/** The addressee has a linked device too: one connection is writing to another. */
function relay(world: World, sender: Device, number: string, id: string, enc: BinaryNode) {
  const device = world.devices.get(number);
  const from = { from: lidJid(world, sender.number, sender.id), sender_pn: phoneJid(sender.number) };
  if (device) enqueue(world, device, node('message', { id, ...from, type: 'text', t: seconds() }, [enc]));
}

async function receive(
  world: World,
  device: Device,
  { number, lid }: ReturnType<typeof resolve>,
  id: string,
  enc: BinaryNode,
) {
  const phone = phoneOf(world, number);
  const content = await decrypt(world, phone, device, enc, lid);
  if (number === device.number) return;

  const key = { id, customer: number, company: device.number, fromCustomer: false };
  // Receipts come from the LID even when the message went to the phone number.
  const receipt = { id, from: lidJid(world, number), t: seconds() };
  if (content) remember(world, { ...key, content: encode(content), sentAt: Date.now(), status: 'delivered' });
  if (findMessage(world, key)) return enqueue(world, device, node('receipt', receipt));

  world.retries.askedByPhone++;
  const request = [
    node('retry', { count: Number(enc.attrs.count ?? 0) + 1, id }),
    node('registration', {}, encodeBigEndian(phone.registrationId)),
  ];
  enqueue(world, device, node('receipt', { ...receipt, type: 'retry' }, request));
}
