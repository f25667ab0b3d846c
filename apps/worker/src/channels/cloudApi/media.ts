import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { MediaType } from '@balcao/contracts';
import { config } from '@balcao/core';
import { z } from 'zod';
import { Refusal, type ChannelMessage } from '../channel.ts';
import { mediaPartOf } from './content.ts';
import { GraphError, type Graph } from './graph.ts';
import { isMetaId } from './ids.ts';

const MB = 2 ** 20;

const OFFICE =
  /^(text\/plain|application\/(pdf|msword|vnd\.ms-(excel|powerpoint)|vnd\.openxmlformats-officedocument\..+))$/;
const PICTURE = /^image\/(jpeg|png)$/;
const VIDEO = /^video\/(mp4|3gpp)$/;
const AUDIO = /^audio\/(aac|amr|mpeg|mp4|ogg)$/;

/** Meta's name for each kind, the types that it takes, and up to what size. */
export const KINDS: Partial<Record<MediaType, { type: string; takes: RegExp[] }>> = {
  image: { type: 'image', takes: [PICTURE] },
  video: { type: 'video', takes: [VIDEO] },
  audio: { type: 'audio', takes: [AUDIO] },
  sticker: { type: 'sticker', takes: [/^image\/webp$/] },
  application: { type: 'document', takes: [OFFICE, PICTURE, VIDEO, AUDIO] },
};

/** The upload goes by a file's type, whatever it is then sent as. */
const LIMITS: [RegExp, number][] = [
  [/^image\/webp$/, 500 * 1024],
  [PICTURE, 5 * MB],
  [VIDEO, 16 * MB],
  [AUDIO, 16 * MB],
  [OFFICE, 100 * MB],
];

export function assertMediaFits({ mediaType, details: { media } }: ChannelMessage): void {
  if (!media) return;
  if (!KINDS[mediaType]?.takes.some((type) => type.test(media.mimeType)))
    throw new Refusal('ERR_CLOUD_MEDIA_TYPE');
  const [, limit = 0] = LIMITS.find(([type]) => type.test(media.mimeType)) ?? [];
  if (media.size > limit) throw new Refusal('ERR_CLOUD_MEDIA_TOO_LARGE');
}

export async function uploadMedia(
  { call, phoneNumberId }: Graph,
  { details: { media } }: ChannelMessage,
  openFile: () => Promise<Readable>,
): Promise<string> {
  const type = media?.mimeType ?? '';
  const body = new FormData();
  body.set('messaging_product', 'whatsapp');
  body.set('type', type);
  body.set('file', new File([await buffer(await openFile())], media?.name ?? '', { type }));
  return (await call(`${phoneNumberId}/media`, z.object({ id: z.string() }), { method: 'POST', body })).id;
}

const whereabouts = z.object({ url: z.string(), file_size: z.coerce.number().catch(0) });

/** Asks for the address each time, since one lasts five minutes. */
export async function downloadMedia(
  { call, download }: Graph,
  { channelId, raw }: ChannelMessage,
): Promise<Uint8Array> {
  const id = isMetaId(channelId) && raw && mediaPartOf(JSON.parse(raw.toString()))?.id;
  if (!id) throw new Refusal('ERR_FETCH_WAPP_MSG');
  const { url, file_size: size } = await call(encodeURIComponent(id), whereabouts).catch((error: unknown) => {
    const isGone =
      error instanceof GraphError && error.verdict.code === 'ERR_SENDING_WAPP_MSG' && !error.isUnknownOutcome;
    throw isGone ? new Refusal('ERR_WAPP_DOWNLOAD_MEDIA') : error;
  });
  if (size > config().MAX_UPLOAD_BYTES) throw new Refusal('ERR_WAPP_MEDIA_TOO_LARGE');
  const response = await download(url);
  if (!response.ok) throw new Error(`Meta's media host answered HTTP ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
