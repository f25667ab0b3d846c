import { isLidUser, type BinaryNode } from '@whiskeysockets/baileys';
import { knownForm, lidJid, phoneJid, resolve } from '../phones/directory.ts';
import { isOnWhatsApp } from '../phones/isOnWhatsApp.ts';
import type { Device } from '../state/records.ts';
import type { World } from '../state/world.ts';
import { bytesOf, child, children, node } from '../wire/stanza.ts';

/** Says who is on WhatsApp, with which devices and which LID. */
export function describeUsers(world: World, _asker: Device, query: BinaryNode) {
  const wanted = child(query, 'usync', 'query');
  const users = children(child(query, 'usync', 'list')).map((user) => {
    const dialled = bytesOf(child(user, 'contact')).toString().replace(/\D/g, '');
    const jid = user.attrs.jid ?? phoneJid(knownForm(world, dialled));
    const facts = factsAbout(world, jid).filter(({ tag }) => child(wanted, tag));
    return node('user', { jid }, facts);
  });
  return node('usync', {}, [node('list', {}, users)]);
}

function factsAbout(world: World, jid: string) {
  const { number } = resolve(world, jid);
  if (!isOnWhatsApp(number)) return [node('contact', { type: 'out' })];
  const linked = world.devices.get(number);
  const devices = [node('device', { id: 0 })];
  if (linked) devices.push(node('device', { id: linked.id, 'key-index': linked.id }));
  return [
    node('contact', { type: 'in' }),
    node('devices', {}, [node('device-list', {}, devices)]),
    node('lid', isLidUser(jid) ? {} : { val: lidJid(world, number) }),
  ];
}
