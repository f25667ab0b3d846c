import { isJidGroup, type BinaryNode } from '@whiskeysockets/baileys';
import { deliverToGroup } from '../groups/deliverToGroup.ts';
import { groupOf } from '../groups/groups.ts';
import { lidJid, phoneJid, phoneOf, resolve } from '../phones/directory.ts';
import { isOnWhatsApp } from '../phones/isOnWhatsApp.ts';
import { receive } from '../phones/receive.ts';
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

  const group = groupOf(world, device, to);
  const error = group ? undefined : refusalOf(world, to);
  reply(world, link, node('ack', { class: 'message', id, from: to, t: seconds(), error }));
  if (error) return;
  if (group) return deliverToGroup(world, device, group, stanza);

  // One copy per device, the sender's own phone included. A resend to one device has a bare <enc>.
  const listed = child(stanza, 'participants');
  for (const copy of listed ? children(listed) : [node('to', { jid: to }, stanza.content)]) {
    const enc = child(copy, 'enc');
    const address = resolve(world, copy.attrs.jid);
    if (!enc) continue;
    if (address.device) relay(world, device, address.number, id, enc);
    else {
      const content = await decrypt(world, phoneOf(world, address.number), device, enc, address.lid);
      receive(world, device, { number: address.number, id, enc, content });
    }
  }
}

/** The addressee has a linked device too: one connection is writing to another. */
function relay(world: World, sender: Device, number: string, id: string, enc: BinaryNode) {
  const device = world.devices.get(number);
  const from = { from: lidJid(world, sender.number, sender.id), sender_pn: phoneJid(sender.number) };
  if (device) enqueue(world, device, node('message', { id, ...from, type: 'text', t: seconds() }, [enc]));
}

function refusalOf(world: World, to: string) {
  const { number } = resolve(world, to);
  if (isJidGroup(to) || !isOnWhatsApp(number)) return 404;
  return world.faults.get(number)?.refuseWith ?? undefined;
}
