import { Readable } from 'node:stream';
import type { MediaType } from '@balcao/contracts';
import { storeFile, urlOfFile, type Lease, type StoredContent } from '@balcao/core';
import type { Attachment } from 'mailparser';
import { nameOfMedia } from '../contents.ts';

const MOST_FILES = 30;

/** A picture this small, set in the text, is nearly always a signature's logo. */
const SMALL_BYTES = 12 * 1024;

const PICTURE = /^image\/(png|jpeg|gif|webp)$/;

/** Signatures of the mail itself, which mean nothing to a reader. */
const TECHNICAL = /^application\/(x-)?(pkcs7|pgp)-signature$/;

const kindOf = (mimeType: string): MediaType =>
  PICTURE.test(mimeType) ? 'image' : mimeType === 'video/mp4' ? 'video' : 'application';

const nameOf = ({ filename, contentType }: Attachment) =>
  filename ??
  (contentType === 'message/rfc822' ? 'mensagem.eml' : nameOfMedia(kindOf(contentType), contentType));

/** Stores a mail's files now, since it may be moved or deleted at any moment. */
export async function storeAttachments(lease: Lease, attachments: Attachment[], html: string) {
  const isSetInText = ({ cid, contentType }: Attachment) =>
    cid && PICTURE.test(contentType) && html.includes(`cid:${cid}`);
  const wanted = attachments.filter(({ size, contentType }) => size > 0 && !TECHNICAL.test(contentType));
  const small = wanted.filter((one) => one.size < SMALL_BYTES && isSetInText(one)).slice(0, MOST_FILES);
  const files = wanted.filter((one) => !small.includes(one));
  const pictures = Object.fromEntries(
    small.map(({ cid, contentType, content }) => [
      `cid:${cid}`,
      `data:${contentType};base64,${content.toString('base64')}`,
    ]),
  );

  const contents: StoredContent[] = [];
  for (const attachment of files.slice(0, MOST_FILES)) {
    const label = { name: nameOf(attachment), mimeType: attachment.contentType };
    const file = await storeFile(lease, Readable.from([attachment.content]), label);
    const { id: fileId, name, mimeType, size } = file;
    if (isSetInText(attachment)) pictures[`cid:${attachment.cid}`] = urlOfFile(file);
    contents.push({
      mediaType: kindOf(mimeType),
      body: '',
      fileId,
      details: { media: { name, mimeType, size } },
    });
  }
  return { contents, pictures, smallPictures: small.length, omittedFiles: files.length - contents.length };
}
