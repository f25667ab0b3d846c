import {
  createCipheriv,
  createDecipheriv,
  createHmac,
  createSecretKey,
  hkdfSync,
  randomBytes,
  timingSafeEqual,
  type KeyObject,
} from 'node:crypto';
import { slot } from '../runtime/index.ts';

export const appSecret = slot<string>('application secret');

const keys = new Map<string, KeyObject>();

/** A key of its own for each purpose, so that nothing made for one is valid for another. */
export function keyFor(purpose: string): KeyObject {
  const name = `${purpose} ${appSecret()}`;
  const key =
    keys.get(name) ?? createSecretKey(Buffer.from(hkdfSync('sha256', appSecret(), 'balcao', purpose, 32)));
  keys.set(name, key);
  return key;
}

/** For looking a secret up without storing it. */
export const digest = (purpose: string, text: string): string =>
  createHmac('sha256', keyFor(purpose)).update(text).digest('base64url');

export const isSameSecret = (one: string, other: string): boolean =>
  timingSafeEqual(Buffer.from(digest('comparison', one)), Buffer.from(digest('comparison', other)));

const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** AES-256-GCM, laid out as nonce, tag, ciphertext. */
export function seal(secret: string | Buffer): Buffer {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv('aes-256-gcm', keyFor('at rest'), nonce);
  const body = Buffer.concat([cipher.update(secret), cipher.final()]);
  return Buffer.concat([nonce, cipher.getAuthTag(), body]);
}

export function unseal(sealed: Buffer): Buffer {
  const decipher = createDecipheriv('aes-256-gcm', keyFor('at rest'), sealed.subarray(0, NONCE_BYTES));
  decipher.setAuthTag(sealed.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
  return Buffer.concat([decipher.update(sealed.subarray(NONCE_BYTES + TAG_BYTES)), decipher.final()]);
}
