import { unescape } from 'node:querystring';
import type { MediaType, MessageDetails, SocialChannel } from '@balcao/contracts';
import { cleanFileName, UNKNOWN_TYPE, type MessageContent } from '@balcao/core';
import { z } from 'zod';
import { linkOf, nameOfMedia, unsupported } from '../../contents.ts';
import { maybe, part, text } from '../../lenient.ts';

type Kind = NonNullable<MessageDetails['linked']>['kind'];

export const attachment = part({
  type: text,
  title: text,
  url: text,
  payload: part({ url: text, story_media_url: text, title: text, sticker_id: text }),
});
type Attachment = z.output<typeof attachment>;

/** Meta does not say a file's type. These are its usual ones, and the bytes have the last word. */
const FILES = new Map<string, [Kind, MediaType, string]>([
  ['image', ['image', 'image', 'image/jpeg']],
  ['video', ['video', 'video', 'video/mp4']],
  ['audio', ['audio', 'audio', 'audio/mp4']],
  ['file', ['file', 'application', UNKNOWN_TYPE]],
]);

/** What is somebody's post or story stays at Meta, where its owner can still take it back. */
const SHARED = new Map<string, Kind>([
  ['story_mention', 'storyMention'],
  ...['share', 'post', 'ig_post', 'ig_story', 'ig_reel', 'reel'].map((type) => [type, 'post'] as const),
  ['fallback', 'page'],
]);

/** A reel may come as its address on the site, in place of its video's. */
const IS_A_PAGE = /^https:\/\/(www\.)?(instagram|facebook)\.com\//;

export const urlOf = ({ url, payload }: Attachment): string =>
  linkOf(payload.url || payload.story_media_url || url) ?? '';

export function contentOfAttachment(
  given: Attachment,
  { channel, keepsFiles }: { channel: SocialChannel; keepsFiles: boolean },
): MessageContent {
  const { type, title, payload } = given;
  const url = urlOf(given);
  const shared = SHARED.has(type) && IS_A_PAGE.test(url) ? 'page' : SHARED.get(type);
  const [kind = shared, mediaType, mimeType = ''] = FILES.get(type) ?? [];
  if (type === 'ephemeral') return { ...unsupported(type), details: { isViewOnce: true } };
  if (!kind) return unsupported(type);

  if (!mediaType || !keepsFiles || !url) {
    const body = kind === 'page' ? title || payload.title : '';
    return {
      mediaType: kind === 'storyMention' ? 'story' : 'link',
      body,
      details: { linked: { kind, url } },
    };
  }
  // The only documents that Instagram carries are PDFs.
  const usual = nameOfMedia(mediaType, mimeType) + (kind === 'file' && channel === 'instagram' ? '.pdf' : '');
  const name = cleanFileName((kind === 'file' && fileNameIn(url)) || usual);
  // The size is known only once it is downloaded.
  const media = { name, mimeType, size: 0, ...(kind === 'audio' && { isVoiceNote: true }) };
  return { mediaType: payload.sticker_id ? 'sticker' : mediaType, body: '', details: { media } };
}

function fileNameIn(url: string): string | undefined {
  const name = /[^/]+\.\w{1,8}$/.exec(new URL(url).pathname.slice(-600))?.[0];
  return name && unescape(name);
}

export const referral = maybe(
  z.object({
    source: text,
    ad_id: text,
    ads_context_data: part({ ad_title: text, photo_url: text, video_url: text }),
  }),
);

export function detailsOfReferral(given: z.output<typeof referral>): MessageDetails {
  if (!given) return {};
  const { source, ad_id: id, ads_context_data: shown } = given;
  if (source !== 'ADS') return { isFromLink: true };
  const url = [shown.photo_url, shown.video_url].find((each) => each.startsWith('https://')) ?? '';
  return { ad: { id, title: shown.ad_title, text: '', url } };
}
