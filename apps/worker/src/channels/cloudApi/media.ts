import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { cloudApiContract, maxFileBytes, type ErrorCode, type MediaType } from '@balcao/contracts';
import { asJpeg, config, PermanentSendError, type ChannelMessage } from '@balcao/core';
import { z } from 'zod';
import { GraphError } from '../meta/index.ts';
import { mediaPartOf } from './content.ts';
import type { Graph } from './graph.ts';
import { isMetaId } from './ids.ts';

const { abilities } = cloudApiContract;

const OFFICE =
  /^(text\/plain|application\/(pdf|msword|vnd\.ms-(excel|powerpoint)|vnd\.openxmlformats-officedocument\..+))$/;
const PICTURE = /^image\/(jpeg|png)$/;
const VIDEO = /^video\/(mp4|3gpp)$/;
const AUDIO = /^audio\/(aac|amr|mpeg|mp4|ogg)$/;

/** Meta's name for each kind, and the types that it takes as that kind. */
export const KINDS: Partial<Record<MediaType, { type: string; takes: RegExp[] }>> = {
  image: { type: 'image', takes: [PICTURE] },
  video: { type: 'video', takes: [VIDEO] },
  audio: { type: 'audio', takes: [AUDIO] },
  sticker: { type: 'sticker', takes: [/^image\/webp$/] },
  application: { type: 'document', takes: [OFFICE, PICTURE, VIDEO, AUDIO] },
};

function faultOf({ mediaType, details: { media } }: ChannelMessage): ErrorCode | undefined {
  if (!media) return undefined;
  if (!KINDS[mediaType]?.takes.some((type) => type.test(media.mimeType))) return 'ERR_CLOUD_MEDIA_TYPE';
  // The upload goes by a file's type, whatever it is then sent as.
  return media.size > maxFileBytes(abilities, media.mimeType) ? 'ERR_CLOUD_MEDIA_TOO_LARGE' : undefined;
}

/** A picture that does not fit is converted on its way. */
export function assertMediaFits(message: ChannelMessage): void {
  const fault = faultOf(message);
  if (fault && message.mediaType !== 'image') throw new PermanentSendError(fault);
}

export async function uploadMedia(
  { call, phoneNumberId }: Graph,
  message: ChannelMessage,
  openFile: () => Promise<Readable>,
): Promise<string> {
  const file = await fileFor(message, await buffer(await openFile()));
  const body = new FormData();
  body.set('messaging_product', 'whatsapp');
  body.set('type', file.type);
  body.set('file', file);
  return (await call(`${phoneNumberId}/media`, z.object({ id: z.string() }), { method: 'POST', body })).id;
}

async function fileFor(message: ChannelMessage, bytes: Buffer<ArrayBuffer>): Promise<File> {
  const { media } = message.details;
  const fault = faultOf(message);
  if (!fault) return new File([bytes], media?.name ?? '', { type: media?.mimeType });
  const jpeg = await asJpeg(bytes, maxFileBytes(abilities, 'image/jpeg'));
  if (!jpeg) throw new PermanentSendError(fault);
  return new File([jpeg], 'picture.jpg', { type: 'image/jpeg' });
}

const whereabouts = z.object({ url: z.string(), file_size: z.coerce.number().catch(0) });

/** Asks for the address each time, since one lasts five minutes. */
export async function downloadMedia(
  { call, download }: Graph,
  { channelId, raw }: ChannelMessage,
): Promise<Uint8Array> {
  const id = isMetaId(channelId) && raw && mediaPartOf(JSON.parse(raw.toString()))?.id;
  if (!id) throw new PermanentSendError('ERR_FETCH_WAPP_MSG');
  const { url, file_size: size } = await call(encodeURIComponent(id), whereabouts).catch((error: unknown) => {
    const isGone =
      error instanceof GraphError && error.verdict.code === 'ERR_SENDING_WAPP_MSG' && !error.isUnknownOutcome;
    throw isGone ? new PermanentSendError('ERR_WAPP_DOWNLOAD_MEDIA') : error;
  });
  if (size > config().MAX_UPLOAD_BYTES) throw new PermanentSendError('ERR_WAPP_MEDIA_TOO_LARGE');
  const response = await download(url);
  if (!response.ok) throw new Error(`Meta's media host answered HTTP ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
