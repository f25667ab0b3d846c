import { createHash, hkdfSync } from 'node:crypto';
import { aesDecryptGCM, aesEncryptGCM, Curve, NOISE_MODE, type KeyPair } from '@whiskeysockets/baileys';

const EMPTY: Uint8Array = Buffer.alloc(0);

function createCipher(key: Uint8Array) {
  let counter = 0;
  const nextNonce = () => {
    const nonce = Buffer.alloc(12);
    nonce.writeUInt32BE(counter++, 8);
    return nonce;
  };
  return {
    seal: (bytes: Uint8Array, context = EMPTY) => aesEncryptGCM(bytes, key, nextNonce(), context),
    open: (bytes: Uint8Array, context = EMPTY) => aesDecryptGCM(bytes, key, nextNonce(), context),
  };
}

/** The symmetric state of the Noise protocol. */
export class Handshake {
  #hash = Buffer.from(NOISE_MODE);
  #chainKey = this.#hash;
  #cipher = createCipher(this.#hash);

  mixHash(bytes: Uint8Array) {
    this.#hash = createHash('sha256').update(this.#hash).update(bytes).digest();
  }

  mixKey(ours: KeyPair, theirs: Uint8Array) {
    const [chainKey, key] = this.#derive(Curve.sharedKey(ours.private, theirs));
    this.#chainKey = chainKey;
    this.#cipher = createCipher(key);
  }

  seal(bytes: Uint8Array) {
    const sealed = this.#cipher.seal(bytes, this.#hash);
    this.mixHash(sealed);
    return sealed;
  }

  open(sealed: Uint8Array) {
    const bytes = this.#cipher.open(sealed, this.#hash);
    this.mixHash(sealed);
    return bytes;
  }

  split() {
    const [incoming, outgoing] = this.#derive(EMPTY);
    return { incoming: createCipher(incoming), outgoing: createCipher(outgoing) };
  }

  #derive(secret: Uint8Array) {
    const keys = Buffer.from(hkdfSync('sha256', secret, this.#chainKey, EMPTY, 64));
    return [keys.subarray(0, 32), keys.subarray(32)] as const;
  }
}
