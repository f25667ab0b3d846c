import type { BinaryNode } from '@whiskeysockets/baileys';
import { lidJid, resolve } from '../phones/directory.ts';
import type { Device } from '../state/records.ts';
import type { World } from '../state/world.ts';
import { child, node } from '../wire/stanza.ts';

export const isBlocked = (world: World, company: string, customer: string) =>
  world.blocked(company).has(customer);

export function listBlocked(world: World, { number }: Device) {
  const blocked = world.blocked(number).all();
  return node(
    'list',
    {},
    blocked.map((customer) => node('item', { jid: lidJid(world, customer) })),
  );
}

export function updateBlocked(world: World, { number }: Device, query: BinaryNode) {
  const { action, jid } = child(query, 'item')?.attrs ?? {};
  const { number: customer } = resolve(world, jid);
  if (action === 'block') world.blocked(number).set(customer, customer);
  else world.blocked(number).delete(customer);
}
