import { hkdfSync, pbkdf2, randomBytes } from 'node:crypto';
import { promisify } from 'node:util';
import { aesDecryptCTR, aesDecryptGCM, aesEncryptCTR, Curve, type BinaryNode } from '@whiskeysockets/baileys';
import { CallError } from '../CallError.ts';
import { knownForm, phoneOf, resolve } from '../phones/directory.ts';
import type { PairingClient } from '../state/pairingClient.ts';
import type { World } from '../state/world.ts';
import { bytesOf, child, newId, node, notification, SERVER } from '../wire/stanza.ts';

const REGISTRATION = 'link_code_companion_reg';

const keyFrom = (code: string, salt: Buffer) => promisify(pbkdf2)(code, salt, 2 ** 17, 32, 'sha256');

const expand = (secret: Uint8Array, salt: Uint8Array | string, info: string) =>
  Buffer.from(hkdfSync('sha256', secret, salt, info, 32));

export function answerCodeQuery(world: World, pairingClient: PairingClient, query: BinaryNode) {
  const registration = child(query, REGISTRATION);
  const answer = (type: string, content?: BinaryNode[]) =>
    pairingClient.link.send(node('iq', { from: SERVER, type, id: query.attrs.id }, content));
  if (registration?.attrs.stage === 'companion_finish') {
    answer('result');
    return pairingClient.codeRequest?.onFinish?.(registration);
  }
  const { number } = resolve(world, registration?.attrs.jid);
  const refusal = world.faults.get(number)?.refuseCodeWith;
  if (refusal) return answer('error', [node('error', { code: refusal })]);
  const ref = Buffer.from(`3@${newId()}`);
  const wrappedKey = bytesOf(child(registration, 'link_code_pairing_wrapped_companion_ephemeral_pub'));
  pairingClient.codeRequest = { number, ref, wrappedKey };
  answer('result', [
    node(REGISTRATION, { stage: 'companion_hello' }, [node('link_code_pairing_ref', {}, ref)]),
  ]);
}

/** The phone's side of the exchange. It gives what a QR code would have told it. */
export async function enterCode(world: World, typed: string, number: string) {
  const phone = await world.store.transaction(() => phoneOf(world, number));
  const pairingClient = [...world.pairingClients.values()].findLast(
    ({ codeRequest }) => codeRequest && knownForm(world, codeRequest.number) === number,
  );
  const request = pairingClient?.codeRequest;
  if (!request) throw new CallError(404, `No connection has asked for a code for ${number}`);

  const code = typed.replace(/[\s-]/g, '').toUpperCase();
  const { wrappedKey, ref } = request;
  const theirKey = await keyFrom(code, wrappedKey.subarray(0, 32));
  const theirs = aesDecryptCTR(wrappedKey.subarray(48), theirKey, wrappedKey.subarray(32, 48));
  const [ours, salt, iv] = [Curve.generateKeyPair(), randomBytes(32), randomBytes(16)];
  const wrapped = Buffer.concat([salt, iv, aesEncryptCTR(ours.public, await keyFrom(code, salt), iv)]);
  const hello = node(REGISTRATION, { stage: 'primary_hello' }, [
    node('link_code_pairing_wrapped_primary_ephemeral_pub', {}, wrapped),
    node('primary_identity_pub', {}, phone.identity.public),
    node('link_code_pairing_ref', {}, ref),
  ]);
  const finish = await new Promise<BinaryNode | undefined>((onFinish) => {
    request.onFinish = onFinish;
    if (world.pairingClients.get(pairingClient.link.noiseKey) !== pairingClient) onFinish(undefined);
    else pairingClient.link.send(notification(REGISTRATION, [hello]));
  });
  if (!finish) throw new CallError(409, 'This code has expired');

  const shared = Curve.sharedKey(ours.private, theirs);
  const bundle = openBundle(bytesOf(child(finish, 'link_code_pairing_wrapped_key_bundle')), shared);
  const identityKey = bundle.subarray(0, 32);
  const secrets = [shared, Curve.sharedKey(phone.identity.private, identityKey), bundle.subarray(64)];
  return { pairingClient, identityKey, secret: expand(Buffer.concat(secrets), '', 'adv_secret') };
}

/** The client's identity, the phone's, and a random secret. Only the right code opens it. */
function openBundle(wrapped: Buffer, shared: Uint8Array) {
  const key = expand(shared, wrapped.subarray(0, 32), 'link_code_pairing_key_bundle_encryption_key');
  try {
    return aesDecryptGCM(wrapped.subarray(44), key, wrapped.subarray(32, 44), Buffer.alloc(0));
  } catch {
    throw new CallError(400, 'code: This is not the code that the connection shows');
  }
}
