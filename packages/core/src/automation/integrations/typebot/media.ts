import { Readable } from 'node:stream';
import { AppError } from '../../../infra/errors/index.ts';
import { storeFile } from '../../../infra/files/index.ts';
import { guardedFetch } from '../../../infra/http/index.ts';
import type { Question } from '../../bots/index.ts';
import type { Reply } from '../../engine/index.ts';
import type { Bubble } from './client.ts';

const FILE_TYPES = /^(image\/(?!svg)|audio\/|video\/|application\/(pdf|octet-stream))/;

/** A file where the address gives one. A page, such as a video's, or a file that cannot be had, goes as its link. */
export async function mediaReply({ actor, signal }: Question, { content }: Bubble): Promise<Reply> {
  const url = URL.parse(content.url ?? '');
  if (!url || !/^https?:$/.test(url.protocol)) return { text: '' };
  const link = { text: url.href };
  // A video's type names the site that plays it.
  if (content.type && content.type !== 'url') return link;
  try {
    const response = await guardedFetch()(url, { signal });
    const mimeType = response.headers.get('content-type') ?? '';
    if (!response.ok || !FILE_TYPES.test(mimeType)) return link;
    const bytes = Readable.from([Buffer.from(await response.arrayBuffer())]);
    const file = await storeFile(actor, bytes, { name: url.pathname, mimeType }, { isUpload: true });
    return { text: '', fileId: file.id };
  } catch (error) {
    if (error instanceof AppError) return link;
    throw error;
  }
}
