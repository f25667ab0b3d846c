import { generateSignalPubKey, type KeyPair } from '@whiskeysockets/baileys';
import { ProtocolAddress, SessionBuilder, SessionCipher, SessionRecord, type SignalStorage } from 'libsignal';
import type { KeyBundle, Phone, PublicPreKey, Session } from '../state/records.ts';
import type { World } from '../state/world.ts';

// libsignal uses the address only to queue work. A name of our own keeps clear of a Baileys in this process.
const ADDRESS = new ProtocolAddress('sandbox', 0);
const CHAINS_KEPT = 5;

const toSignalPair = (pair: KeyPair) => ({
  privKey: Buffer.from(pair.private),
  pubKey: Buffer.from(generateSignalPubKey(pair.public)),
});

const withKeyType = <Key extends PublicPreKey>(key: Key) => ({
  ...key,
  publicKey: generateSignalPubKey(key.publicKey),
});

/** libsignal at work on a copy of one session, since it damages every session that it tries in vain. */
export function openRatchet(world: World, phone: Phone, saved?: Session['record']) {
  let record = saved ? SessionRecord.deserialize(saved) : undefined;
  const preKeys = world.phonePreKeys(phone.number);
  const storage: SignalStorage = {
    getOurIdentity: () => toSignalPair(phone.identity),
    getOurRegistrationId: () => phone.registrationId,
    isTrustedIdentity: () => true,
    loadSignedPreKey: () => toSignalPair(phone.signedPreKey.keyPair),
    loadPreKey(id) {
      const pair = preKeys.get(String(id));
      return Promise.resolve(pair && toSignalPair(pair));
    },
    removePreKey: (id) => preKeys.delete(String(id)),
    loadSession: () => Promise.resolve(record),
    storeSession(_address, stored) {
      record = stored;
      return Promise.resolve();
    },
  };
  const cipher = new SessionCipher(storage, ADDRESS);

  return {
    start: ({ registrationId, identityKey, signedPreKey, preKey }: KeyBundle) =>
      new SessionBuilder(storage, ADDRESS).initOutgoing({
        registrationId,
        identityKey: generateSignalPubKey(identityKey),
        signedPreKey: withKeyType(signedPreKey),
        // Optional, whatever libsignal's types say.
        preKey: (preKey && withKeyType(preKey)) as PublicPreKey,
      }),
    async encrypt(plaintext: Buffer) {
      const { type, body } = await cipher.encrypt(plaintext);
      return { type: type === 3 ? 'pkmsg' : 'msg', ciphertext: Buffer.from(body) };
    },
    decrypt: (type: string | undefined, ciphertext: Buffer) =>
      type === 'pkmsg'
        ? cipher.decryptPreKeyWhisperMessage(ciphertext)
        : cipher.decryptWhisperMessage(ciphertext),
    save: () => forgetOldChains((record ?? new SessionRecord()).serialize()),
  };
}

/** libsignal keeps a chain for every turn that a conversation has ever taken. */
function forgetOldChains(record: Session['record']) {
  const { _sessions } = record as unknown as { _sessions: Record<string, { _chains: object }> };
  for (const session of Object.values(_sessions)) {
    session._chains = Object.fromEntries(Object.entries(session._chains).slice(-CHAINS_KEPT));
  }
  return record;
}
