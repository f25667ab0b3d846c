import { Ack } from '@balcao/contracts';
import type { Address, Change, ChannelEvent, MetaUpdate } from '@balcao/core';
import { z } from 'zod';
import { UNSUPPORTED } from '../contents.ts';
import { listOf, maybe, part, text, time } from '../lenient.ts';
import { isOwnId, metaError } from '../meta/index.ts';
import { contentOf } from './content.ts';
import { verdictOn } from './errors.ts';
import { REACTION_MARK } from './ids.ts';

/** What an update means to us, or why it means nothing. */
export type Reading = ChannelEvent | { ignored: string };

const ACKS = new Map(Object.entries(Ack).filter(([, ack]) => ack !== Ack.pending));

/** Kinds that Meta does not deliver, and that would be no message on a phone either. */
const UNSEEN = new Set(['poll_update', 'keep_in_chat', 'pin', 'reaction']);

const contact = part({ wa_id: text, user_id: text, profile: part({ name: text, username: text }) });
const original = { original_message_id: text };
const message = part({
  id: text,
  type: text,
  unsupported: part({ type: text }),
  timestamp: time,
  from: text,
  from_user_id: text,
  to: text,
  to_user_id: text,
  group_id: text,
  context: part({ id: text, from: text }),
  reaction: part({ message_id: text, emoji: text }),
  revoke: part(original),
  edit: part({ ...original, message: z.unknown().optional() }),
  system: part({ wa_id: text, new_wa_id: text, user_id: text, previous_user_id: text }),
  event: text,
  direction: text,
});
type MetaMessage = z.output<typeof message>;

const status = part({
  id: text,
  status: text,
  recipient_id: text,
  recipient_user_id: text,
  recipient_type: text,
  biz_opaque_callback_data: text,
  errors: listOf(metaError),
  pricing: maybe(z.object({ category: z.string(), billable: maybe(z.boolean()), type: text })),
});
const preference = part({ wa_id: text, user_id: text, category: text, value: text, timestamp: time });

export function parseUpdate(payload: Buffer): ChannelEvent[] {
  const reading = readUpdate(JSON.parse(payload.toString()) as MetaUpdate);
  return 'ignored' in reading ? [] : [reading];
}

export function readUpdate(update: MetaUpdate): Reading {
  const { field, list } = update;
  if (field.includes('template_')) return { type: 'templatesChanged' };
  if (field === 'account_update')
    return { ignored: 'What matters of an account shows in its check and its refusals' };
  if (field === 'calls') return readCall(update);
  if (list === 'statuses') return readStatus(update);
  if (list === 'user_preferences') return readPreference(update);
  if (list === 'messages' || list === 'message_echoes') return readMessage(update);
  return { ignored: 'It is about no conversation' };
}

function addressOf(number: string, userId: string): Address {
  return { ...(/^\d{5,20}$/.test(number) && { number }), ...(userId && { userId: userId.slice(0, 200) }) };
}

const isEmpty = (address: Address) => Object.keys(address).length === 0;

/** The message's own word for who it is with comes first, and its contact fills in the rest. */
function writtenOf(read: MetaMessage, update: MetaUpdate) {
  const { wa_id, user_id, profile } = contact.parse(update.contact);
  const fromMe = update.list === 'message_echoes';
  const [number, userId] = fromMe ? [read.to, read.to_user_id] : [read.from, read.from_user_id];
  const chat = addressOf(number || wa_id, userId || user_id);
  return { chat, fromMe, authorName: profile.name || profile.username || undefined, sentAt: read.timestamp };
}

function readMessage(update: MetaUpdate): Reading {
  const read = message.parse(update.item);
  const written = writtenOf(read, update);
  if (!read.id || isEmpty(written.chat)) return { ignored: 'It does not say whose message it is' };
  if (read.group_id) return { ignored: 'Groups are not served' };
  if (read.type === 'system') return readMove(read, written.chat);
  if (read.type === 'unsupported' && UNSEEN.has(read.unsupported.type))
    return { ignored: 'It changes a message, and Meta does not say how' };
  const [targetId, change] = changeIn(read) ?? [];
  if (targetId && change) return { type: 'amendment', ...written, channelId: targetId, change };

  const { id, from } = read.context;
  const content = contentOf(update.item);
  return {
    type: 'message',
    ...written,
    channelId: read.id,
    content,
    // Meta sends only the id of what is quoted. Of a product it says more.
    quote:
      id && !content.details?.product
        ? { channelId: id, fromMe: from !== written.chat.number, content: UNSUPPORTED }
        : undefined,
    opensWindow: !written.fromMe,
    raw: Buffer.from(JSON.stringify(update.item)),
  };
}

function changeIn({ type, reaction, revoke, edit }: MetaMessage): [string, Change] | undefined {
  if (type === 'reaction')
    return [reaction.message_id, { kind: 'react', emoji: reaction.emoji.slice(0, 32) }];
  if (type === 'revoke') return [revoke.original_message_id, { kind: 'revoke' }];
  return type === 'edit'
    ? [edit.original_message_id, { kind: 'edit', body: contentOf(edit.message).body }]
    : undefined;
}

function readMove({ system }: MetaMessage, sender: Address): Reading {
  const chat = addressOf(system.wa_id || system.new_wa_id, system.user_id);
  if (isEmpty(chat)) return { ignored: "The customer's security code changed, which asks nothing of us" };
  return { type: 'move', chat, formerly: { ...sender, ...addressOf('', system.previous_user_id) } };
}

function readCall(update: MetaUpdate): Reading {
  const read = message.parse(update.item);
  const written = writtenOf(read, update);
  if (read.event !== 'connect' || read.direction !== 'USER_INITIATED' || !read.id || isEmpty(written.chat))
    return { ignored: "Only the start of a customer's call is shown" };
  const content = { mediaType: 'call_log', body: '', details: { call: { isVideo: false } } } as const;
  // Not its raw form, which is a network session's description.
  return {
    type: 'message',
    ...written,
    channelId: read.id,
    content,
    opensWindow: true,
    raw: Buffer.alloc(0),
  };
}

function readStatus({ item }: MetaUpdate): Reading {
  const { id, errors, pricing, biz_opaque_callback_data: mark, ...read } = status.parse(item);
  const ack = ACKS.get(read.status);
  if (read.recipient_type === 'group') return { ignored: 'Groups are not served' };
  if (!id || ack === undefined || mark === REACTION_MARK)
    return { ignored: "It is no step of a message's delivery" };
  return {
    type: 'receipt',
    channelId: id,
    chat: addressOf(read.recipient_id, read.recipient_user_id),
    ack,
    ...(isOwnId(mark) && { ownId: mark }),
    ...(ack === Ack.failed && {
      failure: errors[0] ? verdictOn(errors[0]) : { code: 'ERR_SENDING_WAPP_MSG' },
    }),
    ...(pricing && {
      pricing: { category: pricing.category, isBillable: pricing.billable ?? pricing.type === 'regular' },
    }),
  };
}

function readPreference({ item }: MetaUpdate): Reading {
  const { wa_id, user_id, category, value, timestamp } = preference.parse(item);
  const chat = addressOf(wa_id, user_id);
  if (category !== 'marketing_messages' || !['stop', 'resume', 'signup'].includes(value) || isEmpty(chat))
    return { ignored: 'It is no choice about marketing' };
  return { type: 'marketingChoice', chat, isWanted: value !== 'stop', sentAt: timestamp };
}
