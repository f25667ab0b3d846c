import { randomInt } from 'node:crypto';
import type { BinaryNode } from '@whiskeysockets/baileys';
import { CallError } from '../CallError.ts';
import type { Call } from '../calls.ts';
import { lidJid, phoneJid } from '../phones/directory.ts';
import { pairedDevice } from '../server/devices.ts';
import { enqueue } from '../server/queue.ts';
import type { Device, Group } from '../state/records.ts';
import type { World } from '../state/world.ts';
import { node, notification, seconds } from '../wire/stanza.ts';

export function createGroup(world: World, { subject, members }: Call<'group'>) {
  const id = `120363${randomInt(1e11, 1e12)}@g.us`;
  world.groups.set(id, { id, subject, members: [...new Set(members)], createdAt: Date.now() });
  return { id };
}

export function assertMembers(world: World, id: string, numbers: string[]) {
  const group = world.groups.get(id);
  if (!group) throw new CallError(404, `There is no group ${id}`);
  const outsider = numbers.find((number) => !group.members.includes(number));
  if (outsider) throw new CallError(403, `${outsider} is not in this group`);
  return group;
}

/** A group's timer is the server's to tell. */
export function setGroupTimer(world: World, id: string, [member, company]: [string, string], timer: number) {
  world.groups.set(id, { ...assertMembers(world, id, [member, company]), timer });
  const change = timer ? node('ephemeral', { expiration: timer }) : node('not_ephemeral');
  const about = { from: id, participant: lidJid(world, member) };
  enqueue(world, pairedDevice(world, company), notification('w:gp2', [change], about));
}

export function groupOf(world: World, { number }: Device, id = '') {
  const group = world.groups.get(id);
  return group?.members.includes(number) ? group : undefined;
}

export function describeGroup(world: World, device: Device, query: BinaryNode) {
  const group = groupOf(world, device, query.attrs.to);
  return group ? groupNode(world, group) : node('error', { code: 404, text: 'item-not-found' });
}

export function listGroups(world: World, { number }: Device) {
  const groups = world.groups.all().filter(({ members }) => members.includes(number));
  return node(
    'groups',
    {},
    groups.map((group) => groupNode(world, group)),
  );
}

function groupNode(world: World, { id, subject, members, createdAt, timer }: Group) {
  const participants = members.map((number) =>
    node('participant', { jid: lidJid(world, number), phone_number: phoneJid(number) }),
  );
  const creation = seconds(createdAt);
  return node('group', { id, subject, creation, s_t: creation, addressing_mode: 'lid' }, [
    ...participants,
    ...(timer ? [node('ephemeral', { expiration: timer })] : []),
  ]);
}
