import { randomBytes } from 'node:crypto';
import { type BinaryNode, getBinaryNodeChild } from '@whiskeysockets/baileys';

export const SERVER = 's.whatsapp.net';

export type Attributes = Record<string, string | number | undefined>;

/** Attributes that are undefined or empty are left out. */
export function node(tag: string, attributes: Attributes = {}, content?: BinaryNode['content']): BinaryNode {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined && value !== '');
  return { tag, attrs: Object.fromEntries(given.map(([name, value]) => [name, String(value)])), content };
}

export const child = (stanza: BinaryNode | undefined, ...path: string[]) =>
  path.reduce((parent, tag) => getBinaryNodeChild(parent, tag), stanza);

export const children = (stanza?: BinaryNode) => (Array.isArray(stanza?.content) ? stanza.content : []);

export function bytesOf(stanza?: BinaryNode) {
  const content = stanza?.content;
  if (typeof content === 'string') return Buffer.from(content);
  return content instanceof Uint8Array ? Buffer.from(content) : Buffer.alloc(0);
}

export const toInteger = (bytes: Uint8Array) => Buffer.from(bytes).readUIntBE(0, bytes.length);

export const seconds = (instant = Date.now()) => Math.floor(instant / 1000);

export const newId = () => randomBytes(10).toString('hex').toUpperCase();

export const notification = (type: string, content: BinaryNode[], attributes?: Attributes) =>
  node('notification', { from: SERVER, type, id: newId(), t: seconds(), ...attributes }, content);
