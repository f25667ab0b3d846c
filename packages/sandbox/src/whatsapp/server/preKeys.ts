import {
  Curve,
  encodeBigEndian,
  generateSignalPubKey,
  KEY_BUNDLE_TYPE,
  type BinaryNode,
} from '@whiskeysockets/baileys';
import { phoneOf, resolve } from '../phones/directory.ts';
import { isOnWhatsApp } from '../phones/isOnWhatsApp.ts';
import type { Device, KeyBundle, PublicPreKey } from '../state/records.ts';
import type { World } from '../state/world.ts';
import { bytesOf, child, children, node, notification, toInteger } from '../wire/stanza.ts';
import { enqueue, isQueued } from './queue.ts';

const FEW_PRE_KEYS = 5;
const TOP_UP_ID = 'PREKEYS';

export function storePreKeys(world: World, { number }: Device, query: BinaryNode) {
  for (const key of children(child(query, 'list'))) {
    const keyId = toInteger(bytesOf(child(key, 'id')));
    world.devicePreKeys(number).set(String(keyId), { keyId, publicKey: bytesOf(child(key, 'value')) });
  }
}

/** Uses up a pre-key, if any is left, and asks the device for more when they run low. */
export function takeDeviceBundle(world: World, device: Device): KeyBundle {
  const preKeys = world.devicePreKeys(device.number);
  const [preKey, ...left] = preKeys.first(FEW_PRE_KEYS + 1);
  if (preKey) preKeys.delete(String(preKey.keyId));
  if (left.length < FEW_PRE_KEYS && !isQueued(world, device, 'notification', TOP_UP_ID)) {
    enqueue(
      world,
      device,
      notification('encrypt', [node('count', { value: left.length })], { id: TOP_UP_ID }),
    );
  }
  return { ...device.keys, preKey };
}

function takePhoneBundle(world: World, number: string): KeyBundle {
  const phone = phoneOf(world, number);
  const keyId = phone.lastPreKeyId + 1;
  const pair = Curve.generateKeyPair();
  world.phones.set(number, { ...phone, lastPreKeyId: keyId });
  world.phonePreKeys(number).set(String(keyId), pair);
  const { keyId: signedId, keyPair: signed } = phone.signedPreKey;
  const signature = Curve.sign(phone.identity.private, generateSignalPubKey(signed.public));
  return {
    registrationId: phone.registrationId,
    identityKey: phone.identity.public,
    signedPreKey: { keyId: signedId, publicKey: signed.public, signature },
    preKey: { keyId, publicKey: pair.public },
  };
}

export function listKeyBundles(world: World, _asker: Device, query: BinaryNode) {
  const users = children(child(query, 'key')).map(({ attrs: { jid } }) => {
    const { number, device: id } = resolve(world, jid);
    const device = world.devices.get(number);
    if (device?.id === id) return node('user', { jid }, bundleNodes(takeDeviceBundle(world, device)));
    if (isOnWhatsApp(number)) return node('user', { jid }, bundleNodes(takePhoneBundle(world, number)));
    return node('user', { jid }, [node('error', { code: 404, text: 'item-not-found' })]);
  });
  return node('list', {}, users);
}

const keyNodes = ({ keyId, publicKey }: PublicPreKey) => [
  node('id', {}, encodeBigEndian(keyId, 3)),
  node('value', {}, publicKey),
];

const bundleNodes = ({ registrationId, identityKey, signedPreKey, preKey }: KeyBundle) => [
  node('registration', {}, encodeBigEndian(registrationId)),
  node('type', {}, KEY_BUNDLE_TYPE),
  node('identity', {}, identityKey),
  node('skey', {}, [...keyNodes(signedPreKey), node('signature', {}, signedPreKey.signature)]),
  ...(preKey ? [node('key', {}, keyNodes(preKey))] : []),
];
