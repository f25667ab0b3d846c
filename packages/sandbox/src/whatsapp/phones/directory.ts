import { Curve, generateRegistrationId, jidDecode, jidEncode, signedKeyPair } from '@whiskeysockets/baileys';
import { Refusal } from '../refusal.ts';
import type { Phone } from '../state/records.ts';
import type { World } from '../state/world.ts';
import { SERVER } from '../wire/stanza.ts';

const BRAZILIAN_MOBILE = /^(55\d\d)(9?)([6-9]\d{7})$/;

export const isOnWhatsApp = (number: string) => /^\d{8,15}$/.test(number) && !number.endsWith('0000');

/** A phone comes to be when it is first needed. */
export function phoneOf(world: World, number: string): Phone {
  const known = world.phones.get(number);
  if (known) return known;
  const identity = Curve.generateKeyPair();
  const phone = {
    number,
    identity,
    signedPreKey: signedKeyPair(identity, 1),
    registrationId: generateRegistrationId(),
    lastPreKeyId: 0,
    timesPaired: 0,
  };
  world.phones.set(number, phone);
  return phone;
}

/** A Brazilian mobile is one account, with or without its ninth digit. */
export function knownForm(world: World, number: string) {
  const other = number.replace(BRAZILIAN_MOBILE, (_, area: string, ninth: string, rest: string) =>
    ninth ? area + rest : `${area}9${rest}`,
  );
  return !world.phones.has(number) && world.phones.has(other) ? other : number;
}

// A real LID is opaque. Unless one is given, ours is the number backwards behind a 2.
const backwards = (digits: string) => digits.split('').reverse().join('');

export const lidOf = (world: World, number: string) =>
  world.lidsByNumber.get(number) ?? `2${backwards(number)}`;

/** The number's earlier LIDs still lead to it. */
export function assignLid(world: World, number: string, lid: string) {
  const owner = world.numbersByLid.get(lid) ?? number;
  if (owner !== number) throw new Refusal(409, `The LID ${lid} belongs to ${owner}`);
  world.lidsByNumber.set(number, lid);
  world.numbersByLid.set(lid, number);
}

export const phoneJid = (number: string, device?: number) => jidEncode(number, SERVER, device);

export const lidJid = (world: World, number: string, device?: number) =>
  jidEncode(lidOf(world, number), 'lid', device);

/** Whom an address means. */
export function resolve(world: World, jid?: string) {
  const { user = '', server, device = 0 } = jidDecode(jid) ?? {};
  if (server !== 'lid') return { number: user, device, lid: undefined };
  return { number: world.numbersByLid.get(user) ?? backwards(user.slice(1)), device, lid: user };
}
