import type { BinaryNode } from '@whiskeysockets/baileys';
import type { Call } from '../calls.ts';
import { resolve } from '../phones/directory.ts';
import type { Device } from '../state/records.ts';
import type { World } from '../state/world.ts';
import { node } from '../wire/stanza.ts';
import { keepFile } from './host.ts';

export function setPicture(world: World, { number, base64: bytes }: Call<'picture'>) {
  if (bytes) world.pictures.set(number, keepFile(world, { bytes }).directPath);
  else world.pictures.delete(number);
}

export function findPicture(world: World, _asker: Device, query: BinaryNode) {
  const path = world.pictures.get(resolve(world, query.attrs.target).number);
  if (!path) return node('error', { code: 404, text: 'item-not-found' });
  return node('picture', { url: `https://${world.mediaHost}${path}`, direct_path: path });
}
