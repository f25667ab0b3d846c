import { type BinaryNode, encodeWAMessage, proto, unpadRandomMax16 } from '@whiskeysockets/baileys';
import { lidOf } from '../phones/directory.ts';
import { takeDeviceBundle } from '../server/preKeys.ts';
import { isQueued } from '../server/queue.ts';
import type { Device, Phone, Session } from '../state/records.ts';
import type { World } from '../state/world.ts';
import { bytesOf, node } from '../wire/stanza.ts';
import { openRatchet } from './ratchet.ts';

const SESSIONS_KEPT = 10;

interface Sending {
  id: string;
  /** The phone's address in the stanza. */
  writesAs: string;
  newSession?: boolean;
}

/** Gives the `<enc>` of a message from a phone to a device. */
export async function encrypt(
  world: World,
  phone: Phone,
  device: Device,
  message: proto.IMessage,
  { id, writesAs, newSession }: Sending,
) {
  const sessions = world.sessions(device).get(phone.number) ?? [];
  const lid = lidOf(world, phone.number);
  const latest = sessions.find((session) => session.lid === lid);
  // Under another address the device may not find the session, so the phone starts a new one.
  const current = !newSession && (latest?.writesAs ?? writesAs) === writesAs ? latest : undefined;
  const ratchet = openRatchet(world, phone, current?.record);
  if (!current) await ratchet.start(takeDeviceBundle(world, device));
  const { type, ciphertext } = await ratchet.encrypt(encodeWAMessage(message));

  const session = { lid, writesAs, openedBy: current ? current.openedBy : id, record: ratchet.save() };
  keep(world, phone, device, [session, ...sessions.filter((other) => other !== current)]);
  return node('enc', { v: 2, type }, ciphertext);
}

/** Gives nothing when no session fits. `lid` is the one that the device wrote to, if it used one. */
export async function decrypt(world: World, phone: Phone, device: Device, enc: BinaryNode, lid?: string) {
  const sessions = world.sessions(device).get(phone.number) ?? [];
  // A new session starts only once, since that uses up its pre-key.
  for (const tried of enc.attrs.type === 'pkmsg' ? [undefined, ...sessions] : sessions) {
    const ratchet = openRatchet(world, phone, tried?.record);
    const plaintext = await ratchet.decrypt(enc.attrs.type, bytesOf(enc)).catch(() => undefined);
    if (!plaintext) continue;

    const session = { lid: lid ?? lidOf(world, phone.number), ...tried, record: ratchet.save() };
    const others = sessions.filter((other) => other !== tried);
    // When two starts cross, the device will move to the phone's session as soon as it reads it.
    const opening = others[0]?.openedBy;
    const crossed = tried !== sessions[0] && opening && isQueued(world, device, 'message', opening);
    keep(world, phone, device, others.toSpliced(crossed ? 1 : 0, 0, session));
    return proto.Message.decode(unpadRandomMax16(plaintext));
  }
  return undefined;
}

function keep(world: World, phone: Phone, device: Device, sessions: Session[]) {
  world.sessions(device).set(phone.number, sessions.slice(0, SESSIONS_KEPT));
}
