import { hkdfSync, randomBytes } from 'node:crypto';
import { aesEncryptGCM } from '@whiskeysockets/baileys';
import { CallError } from '../CallError.ts';
import type { StoredMessage } from '../state/records.ts';
import type { World } from '../state/world.ts';
import { jidAs } from './directory.ts';
import { authorOf, contentOf } from './history.ts';

type Purpose = 'Message Edit' | 'Event Edit' | 'Enc Reaction' | 'Poll Vote' | 'Event Response';

/** Encrypts a change with the secret of the message that it changes, as whatsmeow's `msgsecret.go` describes. */
export function seal(
  world: World,
  original: StoredMessage,
  change: Pick<StoredMessage, 'customer' | 'company' | 'fromCustomer' | 'addressing'>,
  purpose: Purpose,
  plaintext: Uint8Array,
) {
  const secret = contentOf(original).messageContextInfo?.messageSecret;
  if (!secret?.length) throw new CallError(409, `The message ${original.id} has no secret to seal with`);
  const author = jidAs(world, authorOf(original), change.addressing);
  const sender = jidAs(world, authorOf(change), change.addressing);
  const key = hkdfSync('sha256', secret, '', original.id + author + sender + purpose, 32);
  const encIv = randomBytes(12);
  const isBound = purpose === 'Poll Vote' || purpose === 'Event Response';
  const bound = Buffer.from(isBound ? `${original.id}\0${sender}` : '');
  return { encIv, encPayload: aesEncryptGCM(plaintext, Buffer.from(key), encIv, bound) };
}
