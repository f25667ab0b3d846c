import { createHmac } from 'node:crypto';
import { Curve, proto, WA_ADV_ACCOUNT_SIG_PREFIX } from '@whiskeysockets/baileys';
import type { Call } from '../calls.ts';
import { shareAddressBookKey } from '../phones/addressBook.ts';
import { lidJid, phoneJid, phoneOf } from '../phones/directory.ts';
import { Refusal } from '../refusal.ts';
import type { Device, KeyBundle, Phone } from '../state/records.ts';
import type { World } from '../state/world.ts';
import type { Link } from '../wire/noise.ts';
import { child, newId, node, notification, seconds, SERVER, toInteger } from '../wire/stanza.ts';
import { unlink } from './devices.ts';

/** A client that is showing a QR code. */
export interface Applicant {
  link: Link;
  scan?: { number: string; id: number; outcome: PromiseWithResolvers<void> };
  onAck?: () => void;
}

const QR_CODES = 6;
/** Device 99 means a hosted account. */
const HIGHEST_DEVICE_ID = 98;

const request = (content: ReturnType<typeof node>) =>
  node('iq', { from: SERVER, type: 'set', id: newId(), xmlns: 'md' }, [content]);

export async function servePairing(world: World, link: Link) {
  const applicant: Applicant = { link };
  world.applicants.set(link.noiseKey, applicant);
  const refs = Array.from({ length: QR_CODES }, () => node('ref', {}, Buffer.from(`2@${newId()}`)));
  link.send(request(node('pair-device', {}, refs)));
  try {
    for await (const stanza of link.stanzas()) {
      const { tag, attrs } = stanza;
      if (tag === 'ack') applicant.onAck?.();
      // Without an answer to its pings, a QR code on display dies as "connection lost".
      if (attrs.xmlns === 'w:p') link.send(node('iq', { from: SERVER, type: 'result', id: attrs.id }));
      if (!applicant.scan || !child(stanza, 'pair-device-sign')) continue;
      const { number, id, outcome } = applicant.scan;
      const device = { number, id, noiseKey: link.noiseKey, keys: keysOf(link) };
      await world.store.transaction(() => register(world, device));
      link.end(node('stream:error', { code: 515 }));
      outcome.resolve();
    }
  } finally {
    if (world.applicants.get(link.noiseKey) === applicant) world.applicants.delete(link.noiseKey);
    applicant.scan?.outcome.reject(new Refusal(409, 'The connection refused this QR code: scan a newer one'));
    world.events.emit('change');
  }
}

export async function pair(world: World, { qr, number }: Call<'pair'>) {
  const { applicant, identityKey, secret } = readQr(world, qr);
  const outcome = Promise.withResolvers<void>();
  await world.store.transaction(() => {
    if (applicant.scan || !world.applicants.has(applicant.link.noiseKey)) {
      throw new Refusal(409, 'This QR code can no longer be scanned');
    }
    const phone = phoneOf(world, number);
    const id = (phone.timesPaired % HIGHEST_DEVICE_ID) + 1;
    world.phones.set(number, { ...phone, timesPaired: phone.timesPaired + 1 });
    applicant.scan = { number, id, outcome };
    const success = node('pair-success', {}, [
      node('device-identity', {}, vouchFor(phone, id, identityKey, secret)),
      node('device', { jid: phoneJid(number, id), lid: lidJid(world, number, id) }),
      node('platform', { name: 'android' }),
    ]);
    world.store.afterCommit(() => applicant.link.send(request(success)));
  });
  await outcome.promise;
}

export async function refreshRegistration(world: World, qr: string) {
  const { applicant } = readQr(world, qr);
  applicant.link.send(notification('companion_reg_refresh', [node('companion_reg_refresh')]));
  await new Promise<void>((resolve) => (applicant.onAck = resolve));
}

function readQr(world: World, qr: string) {
  const [, noiseKey, identityKey, secret] = qr.slice(qr.indexOf('#') + 1).split(',');
  if (!noiseKey || !identityKey || !secret) throw new Refusal(400, 'qr: This is not a WhatsApp QR code');
  const applicant = world.applicants.get(noiseKey);
  if (!applicant) throw new Refusal(404, 'No connection is showing this QR code');
  return {
    applicant,
    identityKey: Buffer.from(identityKey, 'base64'),
    secret: Buffer.from(secret, 'base64'),
  };
}

/** The phone signs the device's identity, and proves with the secret that it saw the QR code. */
function vouchFor({ identity }: Phone, id: number, identityKey: Buffer, secret: Buffer) {
  const details = proto.ADVDeviceIdentity.encode({ rawId: id, timestamp: seconds(), keyIndex: id }).finish();
  const statement = Buffer.concat([WA_ADV_ACCOUNT_SIG_PREFIX, details, identityKey]);
  const signed = proto.ADVSignedDeviceIdentity.encode({
    details,
    accountSignatureKey: identity.public,
    accountSignature: Curve.sign(identity.private, statement),
  }).finish();
  const hmac = createHmac('sha256', secret).update(signed).digest();
  return proto.ADVSignedDeviceIdentityHMAC.encode({ details: signed, hmac }).finish();
}

function keysOf({ payload }: Link): KeyBundle {
  const { eRegid, eIdent, eSkeyId, eSkeyVal, eSkeySig } = payload.devicePairingData ?? {};
  if (!eRegid || !eIdent || !eSkeyId || !eSkeyVal || !eSkeySig) throw new Error('Keys are missing');
  return {
    registrationId: toInteger(eRegid),
    identityKey: eIdent,
    signedPreKey: { keyId: toInteger(eSkeyId), publicKey: eSkeyVal, signature: eSkeySig },
  };
}

async function register(world: World, device: Device) {
  const replaced = world.devices.get(device.number);
  if (replaced) unlink(world, replaced);
  world.devices.set(device.number, device);
  await shareAddressBookKey(world, device);
  world.announceChange();
}
