import { createHmac } from 'node:crypto';
import { PASSWORD } from './given.ts';

/** An authenticator app's code, worked out from RFC 6238 and not by the library that the product uses. */
export function codeAt(secret: string, instant: Date) {
  const bits = secret.replace(/./g, (letter) =>
    'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567'.indexOf(letter).toString(2).padStart(5, '0'),
  );
  const key = Buffer.from(bits.match(/.{8}/g).map((byte) => parseInt(byte, 2)));
  const counter = Buffer.alloc(8);
  counter.writeBigUInt64BE(BigInt(Math.floor(instant.getTime() / 30_000)));
  const hash = createHmac('sha1', key).update(counter).digest();
  return String((hash.readUInt32BE(hash[19] & 15) & 0x7f_ff_ff_ff) % 1e6).padStart(6, '0');
}

/** Gives the app's secret. */
export async function turnOnTwoStep(user, clock) {
  const { secret } = await user.post('/auth/two-step', { password: PASSWORD });
  await user.post('/auth/two-step/on', { code: codeAt(secret, clock.now()) });
  return secret;
}
