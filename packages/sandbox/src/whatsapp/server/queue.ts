import type { BinaryNode } from '@whiskeysockets/baileys';
import type { Device } from '../state/records.ts';
import type { World } from '../state/world.ts';
import type { Link } from '../wire/noise.ts';
import { node } from '../wire/stanza.ts';

/** Keeps a stanza, and delivers it on every login until the device acknowledges it. */
export function enqueue(world: World, device: Device, stanza: BinaryNode) {
  world.queue(device.number).add(`${stanza.tag} ${stanza.attrs.id}`, stanza);
  const link = world.links.get(device.number);
  if (link?.live) reply(world, link, stanza);
  else link?.backlog?.push(stanza);
}

export const dequeue = (world: World, device: Device, tag?: string, id?: string) =>
  world.queue(device.number).delete(`${tag} ${id}`);

export const isQueued = (world: World, device: Device, tag: string, id: string) =>
  world.queue(device.number).has(`${tag} ${id}`);

export function sendIfOnline(world: World, number: string, stanza: BinaryNode) {
  const link = world.links.get(number);
  if (link?.live) reply(world, link, stanza);
}

export const reply = (world: World, link: Link, stanza: BinaryNode) =>
  world.store.afterCommit(() => link.send(stanza));

export function announceBacklog(world: World, device: Device, link: Link) {
  const count = world.queue(device.number).count();
  reply(world, link, node('ib', {}, [node('offline_preview', { count })]));
}

/** Sends as many as were asked for. Nothing live goes out before the last of them. */
export function sendBacklog(world: World, device: Device, link: Link, count: number) {
  if (link.live) return;
  const backlog = (link.backlog ??= world.queue(device.number).all());
  for (const stanza of backlog.splice(0, count)) {
    reply(world, link, { ...stanza, attrs: { ...stanza.attrs, offline: '1' } });
  }
  if (backlog.length > 0) return;
  reply(world, link, node('ib', {}, [node('offline', { count: world.queue(device.number).count() })]));
  world.store.afterCommit(() => (link.live = true));
  world.announceChange();
}
