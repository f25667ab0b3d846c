import { createHmac } from 'node:crypto';
import { Curve, proto, WA_ADV_ACCOUNT_SIG_PREFIX } from '@whiskeysockets/baileys';
import { CallError } from '../CallError.ts';
import type { Call } from '../calls.ts';
import { shareAddressBookKey } from '../phones/addressBook.ts';
import { lidJid, phoneJid, phoneOf } from '../phones/directory.ts';
import { syncHistory } from '../phones/historySync.ts';
import type { PairingClient } from '../state/pairingClient.ts';
import type { Device, KeyBundle, Phone } from '../state/records.ts';
import type { World } from '../state/world.ts';
import type { Link } from '../wire/noise.ts';
import { child, newId, node, notification, seconds, SERVER, toInteger } from '../wire/stanza.ts';
import { unlink } from './devices.ts';
import { answerCodeQuery, enterCode } from './pairingCode.ts';

const QR_CODES = 6;
/** Device 99 means a hosted account. */
const HIGHEST_DEVICE_ID = 98;

const request = (content: ReturnType<typeof node>) =>
  node('iq', { from: SERVER, type: 'set', id: newId(), xmlns: 'md' }, [content]);

export async function servePairing(world: World, link: Link) {
  const pairingClient: PairingClient = { link };
  world.pairingClients.set(link.noiseKey, pairingClient);
  const refs = Array.from({ length: QR_CODES }, () => node('ref', {}, Buffer.from(`2@${newId()}`)));
  link.send(request(node('pair-device', {}, refs)));
  try {
    for await (const stanza of link.stanzas()) {
      const { tag, attrs } = stanza;
      if (tag === 'ack') pairingClient.onAck?.();
      // Without an answer to its pings, a QR code on display dies as "connection lost".
      if (attrs.xmlns === 'w:p') link.send(node('iq', { from: SERVER, type: 'result', id: attrs.id }));
      if (child(stanza, 'link_code_companion_reg')) answerCodeQuery(world, pairingClient, stanza);
      if (!pairingClient.scan || !child(stanza, 'pair-device-sign')) continue;
      const { number, id, outcome } = pairingClient.scan;
      const device = { number, id, noiseKey: link.noiseKey, keys: keysOf(link) };
      await world.store.transaction(() => register(world, device, link));
      link.end(node('stream:error', { code: 515 }));
      outcome.resolve();
    }
  } finally {
    if (world.pairingClients.get(link.noiseKey) === pairingClient) world.pairingClients.delete(link.noiseKey);
    pairingClient.codeRequest?.onFinish?.(undefined);
    pairingClient.scan?.outcome.reject(
      new CallError(409, 'The connection refused this QR code: scan a newer one'),
    );
    world.events.emit('change');
  }
}

export async function pair(world: World, { qr, code = '', number }: Call<'pair'>) {
  const { pairingClient, identityKey, secret } = qr
    ? readQr(world, qr)
    : await enterCode(world, code, number);
  if (world.faults.get(number)?.passkey) {
    const options = node('passkey_request_options', {}, JSON.stringify({ rpId: 'whatsapp.com' }));
    pairingClient.link.send(notification('passkey_prologue_request', [options]));
    throw new CallError(409, `${number} asks for a passkey, and the connection has none`);
  }
  const outcome = Promise.withResolvers<void>();
  await world.store.transaction(() => {
    if (pairingClient.scan || !world.pairingClients.has(pairingClient.link.noiseKey)) {
      throw new CallError(409, 'This QR code can no longer be scanned');
    }
    const phone = phoneOf(world, number);
    const id = (phone.timesPaired % HIGHEST_DEVICE_ID) + 1;
    world.phones.set(number, { ...phone, timesPaired: phone.timesPaired + 1 });
    pairingClient.scan = { number, id, outcome };
    const success = node('pair-success', {}, [
      node('device-identity', {}, vouchFor(phone, id, identityKey, secret)),
      node('device', { jid: phoneJid(number, id), lid: lidJid(world, number, id) }),
      node('platform', { name: 'android' }),
    ]);
    world.store.afterCommit(() => pairingClient.link.send(request(success)));
  });
  await outcome.promise;
}

export async function refreshRegistration(world: World, qr: string) {
  const { pairingClient } = readQr(world, qr);
  pairingClient.link.send(notification('companion_reg_refresh', [node('companion_reg_refresh')]));
  await new Promise<void>((resolve) => (pairingClient.onAck = resolve));
}

function readQr(world: World, qr: string) {
  const [, noiseKey, identityKey, secret] = qr.slice(qr.indexOf('#') + 1).split(',');
  if (!noiseKey || !identityKey || !secret) throw new CallError(400, 'qr: This is not a WhatsApp QR code');
  const pairingClient = world.pairingClients.get(noiseKey);
  if (!pairingClient) throw new CallError(404, 'No connection is showing this QR code');
  return {
    pairingClient,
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

async function register(world: World, device: Device, { payload }: Link) {
  const replaced = world.devices.get(device.number);
  if (replaced) unlink(world, replaced);
  world.devices.set(device.number, device);
  await shareAddressBookKey(world, device);
  await syncHistory(
    world,
    device,
    proto.DeviceProps.decode(payload.devicePairingData?.deviceProps ?? Buffer.of()),
  );
  world.announceChange();
}
