import { Ack, type MessageDetails, type SocialChannel } from '@balcao/contracts';
import type { Address, Amendment, ChannelEvent, IncomingMessage, SocialUpdate } from '@balcao/core';
import { z } from 'zod';
import { listOf, maybe, part, text } from '../../lenient.ts';
import { detailsOfReferral, referral } from './content.ts';
import { NO_MID } from './ids.ts';
import { message, mid, partsOf, type Written } from './parseMessage.ts';

const instant = maybe(
  z.coerce
    .number()
    .positive()
    .max(2 ** 42)
    .transform((milliseconds) => new Date(milliseconds)),
);
const party = part({ id: text.pipe(z.string().max(200).catch('')) });

const event = part({
  sender: party,
  recipient: party,
  timestamp: instant,
  message: maybe(message),
  message_edit: part({ mid, text }),
  reaction: part({ mid, action: text, emoji: text }),
  postback: maybe(z.object({ mid, title: text, payload: text, referral })),
  referral,
  delivery: part({ mids: listOf(mid), watermark: instant }),
  read: part({ mid, watermark: instant }),
});
type Event = z.output<typeof event>;

const NO_RAW = Buffer.alloc(0);

/** What an update means to us, which may be nothing. */
export function readUpdate(channel: SocialChannel, update: SocialUpdate): ChannelEvent[] {
  const chatWith = (id: string): Address => ({ account: { channel, scope: update.accountId, id } });
  if (update.list === 'comments') return [commentOf(update.item, chatWith(update.item.from.id))];

  const read = event.parse(update.item);
  const fromMe = read.message?.is_echo ?? read.sender.id === update.accountId;
  const customer = (fromMe ? read.recipient : read.sender).id;
  if (!customer || customer === update.accountId) return [];

  const written = { chat: chatWith(customer), fromMe, sentAt: read.timestamp };
  const [channelId, change] = changeIn(read) ?? [];
  if (channelId && change) return [{ type: 'amendment', ...written, channelId, change }];

  const details = {
    ...detailsOfReferral(read.message?.referral ?? read.postback?.referral ?? read.referral),
    ...(update.list === 'standby' && !fromMe && { isStandby: true }),
  };
  if (read.message?.mid)
    return partsOf(read.message, written, { channel, keepsFiles: update.keepsFiles ?? true, details });
  return fromMe ? [] : [...clicksIn(read, written, details), ...receiptsIn(read, written.chat)];
}

const commentOf = (
  { id, text: body, from }: (SocialUpdate & { list: 'comments' })['item'],
  chat: Address,
): IncomingMessage => ({
  type: 'message',
  channelId: NO_MID + id,
  chat,
  fromMe: false,
  authorName: from.name,
  accountLabel: from.username && `@${from.username}`,
  content: { mediaType: 'chat', body, details: { commentId: id } },
  raw: NO_RAW,
});

function changeIn({
  message: said,
  message_edit: edit,
  reaction,
}: Event): [string, Amendment['change']] | undefined {
  if (said?.is_deleted) return [said.mid, { kind: 'erase' }];
  if (edit.text) return [edit.mid, { kind: 'edit', body: edit.text }];
  if (!reaction.mid) return undefined;
  const emoji = reaction.action === 'unreact' ? '' : reaction.emoji.slice(0, 32) || '❤️';
  return [reaction.mid, { kind: 'react', emoji }];
}

/** A button, such as "Get started", or an ad that was clicked with nothing written. Both open the window. */
function clicksIn(
  { postback, sender, timestamp }: Event,
  written: Written,
  details: MessageDetails,
): IncomingMessage[] {
  const body = postback?.title || postback?.payload || '';
  if (!body && !details.ad) return [];
  return [
    {
      type: 'message',
      ...written,
      channelId: postback?.mid || `${NO_MID}${sender.id}.${Number(timestamp)}`,
      content: {
        mediaType: body ? 'chat' : 'link',
        body,
        details: { ...details, ...(body && { isChoice: true }) },
      },
      opensWindow: true,
      raw: NO_RAW,
    },
  ];
}

/** One by id waits for its message, if that is still being sent. The watermark takes care of those before it. */
function receiptsIn({ delivery, read, timestamp }: Event, chat: Address): ChannelEvent[] {
  const [ack, ids, upTo] =
    read.mid || read.watermark
      ? [Ack.read, [read.mid], read.watermark ?? timestamp]
      : [Ack.delivered, delivery.mids, delivery.watermark];
  return [
    ...ids.filter(Boolean).map((channelId) => ({ type: 'receipt' as const, chat, channelId, ack })),
    ...(upTo ? [{ type: 'watermark' as const, chat, ack, upTo }] : []),
  ];
}
