import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { instagramContract, maxFileBytes } from '@balcao/contracts';
import {
  asJpeg,
  PermanentSendError,
  readSocialAccount,
  signedLinkTo,
  StoredFile,
  storeFile,
  urlOfFile,
  type OutboundMessage,
} from '@balcao/core';
import { assertTakesFile } from '../contents.ts';
import { fileOf, type Attachment, type SocialGraph } from '../meta/index.ts';

const { abilities } = instagramContract;
const SHOWN = ['image', 'video', 'audio'] as const;

/** Instagram takes no upload: it fetches the file from us, by a link that lasts a day. */
export async function attachmentOf({ lease }: SocialGraph, outbound: OutboundMessage): Promise<Attachment> {
  const { mimeType, size, open } = fileOf(outbound);
  const needsConverting = mimeType.startsWith('image/') && size > maxFileBytes(abilities, mimeType);
  const jpeg =
    needsConverting && (await asJpeg(await buffer(await open()), maxFileBytes(abilities, 'image/jpeg')));
  const file = await (jpeg
    ? storeFile(lease, Readable.from([jpeg]), { name: 'picture.jpg', mimeType: 'image/jpeg' })
    : StoredFile.findByPk(Number(outbound.message.fileId), { rejectOnEmpty: true }));
  assertTakesFile(abilities, file);

  // Without `PUBLIC_URL`, the address that its webhooks come to.
  const { origin } = await readSocialAccount(lease);
  const source = URL.parse(signedLinkTo(urlOfFile(file)), origin || undefined);
  if (!source) throw new PermanentSendError('ERR_META_FILE_UNREACHED');
  // Only a PDF goes as a document.
  return { type: SHOWN.find((type) => file.mimeType.startsWith(`${type}/`)) ?? 'file', source };
}
