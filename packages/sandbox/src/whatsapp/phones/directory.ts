import { Curve, generateRegistrationId, jidDecode, jidEncode } from '@whiskeysockets/baileys';
import { CallError } from '../CallError.ts';
import type { Addressing, Phone } from '../state/records.ts';
import type { World } from '../state/world.ts';
import { SERVER } from '../wire/stanza.ts';

/** What stands before the digit that may be left out, the digit, and the rest: in Brazil, Mexico and Argentina. */
const TWO_FORMS = [
  ['55\\d\\d', '9', '[6-9]\\d{7}'],
  ['52', '1', '\\d{10}'],
  ['54', '9', '\\d{10}'],
];

/** A phone comes to be when it is first needed. */
export function phoneOf(world: World, number: string): Phone {
  const known = world.phones.get(number);
  if (known) return known;
  const phone = {
    number,
    identity: Curve.generateKeyPair(),
    signedPreKey: { keyId: 1, keyPair: Curve.generateKeyPair() },
    registrationId: generateRegistrationId(),
    lastPreKeyId: 0,
    timesPaired: 0,
  };
  world.phones.set(number, phone);
  return phone;
}

function otherForm(number: string) {
  for (const [start, digit, end] of TWO_FORMS) {
    const [, before, given, rest] = new RegExp(`^(${start})(${digit}?)(${end})$`).exec(number) ?? [];
    if (before) return `${before}${given ? '' : digit}${rest}`;
  }
  return number;
}

/** A mobile is one account in both of its forms. A new Mexican or Argentine one has the longer. */
export function knownForm(world: World, number: string) {
  const forms = [number, otherForm(number)];
  const known = forms.find((form) => world.phones.has(form));
  return known ?? forms.find((form) => /^(521|549)\d{10}$/.test(form)) ?? number;
}

// A real LID is opaque. Unless one is given, ours is the number backwards behind a 2.
const backwards = (digits: string) => digits.split('').reverse().join('');

export const lidOf = (world: World, number: string) =>
  world.lidsByNumber.get(number) ?? `2${backwards(number)}`;

/** The number's earlier LIDs still lead to it. */
export function assignLid(world: World, number: string, lid: string) {
  const owner = world.numbersByLid.get(lid) ?? number;
  if (owner !== number) throw new CallError(409, `The LID ${lid} belongs to ${owner}`);
  world.lidsByNumber.set(number, lid);
  world.numbersByLid.set(lid, number);
}

export const phoneJid = (number: string, device?: number) => jidEncode(number, SERVER, device);

export const lidJid = (world: World, number: string, device?: number) =>
  jidEncode(lidOf(world, number), 'lid', device);

export const jidAs = (world: World, number: string, addressing?: Addressing) =>
  addressing === 'phone' ? phoneJid(number) : lidJid(world, number);

/** Whom an address means. */
export function resolve(world: World, jid?: string) {
  const { user = '', server, device = 0 } = jidDecode(jid) ?? {};
  if (server !== 'lid') return { number: user, device, lid: undefined };
  return { number: world.numbersByLid.get(user) ?? backwards(user.slice(1)), device, lid: user };
}
