import type { MessageDetails, SocialChannel } from '@balcao/contracts';
import { PART_MARK, type IncomingMessage, type MessageContent } from '@balcao/core';
import { z } from 'zod';
import { linkOf, UNSUPPORTED, unsupported } from '../../contents.ts';
import { listOf, maybe, part, text } from '../../lenient.ts';
import { ANSWER_MARK, isOwnId } from '../ids.ts';
import { attachment, contentOfAttachment, referral, urlOf } from './content.ts';
import { textOf } from './sending.ts';

const MOST_ATTACHMENTS = 50;

export const mid = text.pipe(z.string().max(1000).catch(''));
const flag = maybe(z.boolean());

export const message = z.object({
  mid,
  text,
  metadata: text,
  is_echo: flag,
  is_deleted: flag,
  attachments: listOf(attachment),
  quick_reply: maybe(z.object({ payload: text })),
  reply_to: part({ mid, story: maybe(z.object({ url: text })) }),
  referral,
});
type Message = z.output<typeof message>;

export type Written = Pick<IncomingMessage, 'chat' | 'fromMe' | 'sentAt'>;

interface Context {
  channel: SocialChannel;
  keepsFiles: boolean;
  /** For the first of its parts. */
  details: MessageDetails;
}

/** Its text, and then each attachment, as a message of its own. */
export function partsOf(read: Message, written: Written, context: Context): IncomingMessage[] {
  const { fromMe } = written;
  const words = wordsIn(read);
  // A link in a text comes again as a preview, and a shared post under both its old name and its new.
  const attachments = read.attachments
    .slice(0, MOST_ATTACHMENTS)
    .filter(({ type }) => !(words && type === 'fallback'))
    .filter(({ type }, _, all) => !(type === 'share' && all.some((other) => other.type === 'ig_post')));
  const parts = [
    ...(words ? [{ content: words, url: '' }] : []),
    ...attachments.map((each) => ({ content: contentOfAttachment(each, context), url: urlOf(each) })),
  ];
  if (parts.length === 0) parts.push({ content: unsupported(), url: '' });

  return parts.map(({ content, url }, place) => ({
    type: 'message',
    ...written,
    channelId: place === 0 ? read.mid : `${read.mid}${PART_MARK}${place}`,
    content,
    opensWindow: !fromMe,
    raw: Buffer.from(content.details?.media ? url : ''),
    ...(place === 0 && {
      content: { ...content, details: { ...content.details, ...context.details } },
      // Meta sends only the id of what is quoted.
      quote: read.reply_to.mid
        ? { channelId: read.reply_to.mid, fromMe: !fromMe, content: UNSUPPORTED }
        : undefined,
      isEchoOf: fromMe ? echoTestOf(read) : undefined,
    }),
  }));
}

function wordsIn({
  text: body,
  quick_reply: pressed,
  reply_to: { story },
}: Message): MessageContent | undefined {
  if (pressed) {
    const answer = pressed.payload.startsWith(ANSWER_MARK) && pressed.payload.slice(ANSWER_MARK.length);
    if (answer || body) return { mediaType: 'chat', body: answer || body, details: { isChoice: true } };
  }
  if (!story) return body ? { mediaType: 'chat', body } : undefined;
  const linked = { kind: 'storyReply', url: linkOf(story.url) ?? '' } as const;
  return { mediaType: body ? 'chat' : 'story', body, details: { linked } };
}

const squeezed = (words: string) => words.replace(/\s+/g, '');

/** Messenger's echo brings our id back. Instagram's has only what it says to go by. */
function echoTestOf({ metadata, text: said, attachments }: Message): IncomingMessage['isEchoOf'] {
  if (isOwnId(metadata)) return ({ channelId }) => channelId === metadata;
  return (sent) =>
    sent.details?.media ? !said && attachments.length === 1 : squeezed(textOf(sent)) === squeezed(said);
}
