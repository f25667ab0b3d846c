import { hkdfSync, randomBytes } from 'node:crypto';
import { aesEncryptGCM, proto, type BinaryNode } from '@whiskeysockets/baileys';
import { resolve } from '../phones/directory.ts';
import { contentOf, findMessage } from '../phones/history.ts';
import { enqueue } from '../server/queue.ts';
import type { Device } from '../state/records.ts';
import type { World } from '../state/world.ts';
import { child, node, notification } from '../wire/stanza.ts';
import { attachmentOf } from './attachments.ts';
import { keepFile } from './host.ts';

/** A phone uploads an expired file again. No fault touches the new copy. */
export function reupload(world: World, device: Device, receipt: BinaryNode) {
  const { id = '' } = receipt.attrs;
  const request = child(receipt, 'rmr')?.attrs ?? {};
  const { number: customer } = resolve(world, request.participant ?? request.jid);
  const fromCustomer = request.from_me !== 'true';
  const message =
    findMessage(world, { id, customer, company: device.number, fromCustomer }) ??
    world
      .pastChats(device.number)
      .get(customer)
      ?.messages.find((past) => past.id === id);
  const { directPath, mediaKey } = (message && attachmentOf(contentOf(message))?.file) ?? {};
  const bytes = world.files.get(directPath ?? '')?.bytes;
  const { NOT_FOUND } = proto.MediaRetryNotification.ResultType;
  const outcome =
    bytes && mediaKey
      ? seal(id, keepFile(world, { bytes }).directPath, mediaKey)
      : node('error', { code: NOT_FOUND });
  enqueue(world, device, notification('mediaretry', [outcome, node('rmr', request)], { id }));
}

function seal(stanzaId: string, directPath: string, mediaKey: Uint8Array) {
  const result = proto.MediaRetryNotification.ResultType.SUCCESS;
  const plaintext = proto.MediaRetryNotification.encode({ stanzaId, directPath, result }).finish();
  const key = Buffer.from(hkdfSync('sha256', mediaKey, '', 'WhatsApp Media Retry Notification', 32));
  const iv = randomBytes(12);
  const ciphertext = aesEncryptGCM(plaintext, key, iv, Buffer.from(stanzaId));
  return node('encrypt', {}, [node('enc_p', {}, ciphertext), node('enc_iv', {}, iv)]);
}
