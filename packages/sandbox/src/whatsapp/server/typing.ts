import type { BinaryNode } from '@whiskeysockets/baileys';
import type { Call } from '../calls.ts';
import { lidJid, resolve } from '../phones/directory.ts';
import type { Device } from '../state/records.ts';
import type { World } from '../state/world.ts';
import type { Link } from '../wire/noise.ts';
import { children, node } from '../wire/stanza.ts';
import { pairedDevice } from './devices.ts';
import { sendIfOnline } from './queue.ts';

const STATES_KEPT = 20;

export function subscribe(world: World, link: Link, { attrs }: BinaryNode) {
  if (attrs.type === 'subscribe') link.subscriptions.add(resolve(world, attrs.to).number);
}

/** A device hears only of the customers to whom its present socket has subscribed. */
export function showCustomerTyping(world: World, { from, to, state }: Call<'typing'>) {
  if (world.officialNumbers.has(to)) return { delivered: false };
  const delivered = world.links.get(pairedDevice(world, to).number)?.subscriptions.has(from) ?? false;
  const content = state === 'recording' ? node('composing', { media: 'audio' }) : node(state);
  if (delivered) sendIfOnline(world, to, node('chatstate', { from: lidJid(world, from) }, [content]));
  return { delivered };
}

export function showCompanyTyping(world: World, { number }: Device, stanza: BinaryNode) {
  const [content] = children(stanza);
  const state = content?.attrs.media === 'audio' ? 'recording' : (content?.tag ?? 'paused');
  const shelf = world.typing(resolve(world, stanza.attrs.to).number);
  const seen = [...(shelf.get(number) ?? []), { state, at: new Date().toISOString() }];
  shelf.set(number, seen.slice(-STATES_KEPT));
  world.announceChange();
}
