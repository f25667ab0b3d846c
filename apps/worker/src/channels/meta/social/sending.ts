import { withoutMarks } from '@balcao/contracts';
import {
  PermanentSendError,
  RetryableSendError,
  type Address,
  type MessageContent,
  type OutboundMessage,
  type Sent,
} from '@balcao/core';
import { z } from 'zod';
import { wordsOf } from '../../contents.ts';
import { GraphError } from '../errors.ts';
import { ANSWER_MARK } from '../ids.ts';
import { midOf } from './ids.ts';
import type { Attachment, Network, SocialGraph } from './network.ts';

const QUICK_REPLIES = { most: 13, longestTitle: 20 };
const NO_RAW = Buffer.alloc(0);

const accepted = z.object({ message_id: z.string(), recipient_id: z.string().optional() });

export const textOf = (message: MessageContent): string => withoutMarks(wordsOf(message));

function recipientOf({ account }: Address) {
  if (!account) throw new PermanentSendError('ERR_CONTACT_UNREACHABLE');
  return { id: account.id };
}

export async function sendAction(
  { call }: SocialGraph,
  to: Address,
  action: string,
  payload?: object,
): Promise<void> {
  const body = { recipient: recipientOf(to), sender_action: action, payload };
  await call('me/messages', z.unknown(), { method: 'POST', body });
}

export async function send(
  network: Network,
  graph: SocialGraph,
  to: Address,
  outbound: OutboundMessage,
): Promise<Sent> {
  const { channelId, message, change, quoted, isLate, menu } = outbound;
  if (change) {
    const mid = midOf(message.channelId);
    if (change.kind !== 'react' || !mid) throw new PermanentSendError('ERR_CLOUD_CANNOT_CHANGE');
    const payload = { message_id: mid, reaction: change.emoji || undefined };
    await sendAction(graph, to, change.emoji ? 'react' : 'unreact', payload);
    return { raw: NO_RAW };
  }

  const { privateReplyTo, media } = message.details;
  const file = media && (await network.attachmentOf(graph, outbound).catch(asNotSent));
  const body = {
    recipient: privateReplyTo ? { comment_id: privateReplyTo } : recipientOf(to),
    ...(isLate ? { messaging_type: 'MESSAGE_TAG', tag: 'HUMAN_AGENT' } : { messaging_type: 'RESPONSE' }),
    message: {
      ...(file ? attachmentIn(file) : { text: textOf(message), quick_replies: quickRepliesOf(menu) }),
      ...(network.takesMetadata && { metadata: channelId }),
    },
  };
  const post = (more = {}) =>
    graph.call('me/messages', accepted, { method: 'POST', body: withFile({ ...body, ...more }, file) });

  const mid = midOf(quoted?.channelId);
  const answer = await post(mid && { reply_to: { mid } }).catch((error: unknown) => {
    // What it quotes may be gone, and the reply should still go.
    if (mid && isPlainRefusal(error)) return post();
    throw error;
  });
  // Whoever commented may have another id in the chat.
  const recipient = to.account &&
    answer.recipient_id && { account: { ...to.account, id: answer.recipient_id } };
  return { raw: NO_RAW, channelId: answer.message_id, ...(privateReplyTo && recipient && { recipient }) };
}

const isPlainRefusal = (error: unknown) =>
  error instanceof GraphError && error.verdict.code === 'ERR_CHANNEL_REFUSED' && !error.isUnknownOutcome;

/** Whatever became of the file, the message has not left. */
function asNotSent(cause: unknown): never {
  throw cause instanceof PermanentSendError
    ? cause
    : new RetryableSendError('ERR_CHANNEL_UNAVAILABLE', { cause });
}

const attachmentIn = ({ type, source }: Attachment) => ({
  attachment: { type, payload: source instanceof URL ? { url: source.href } : { is_reusable: false } },
});

function withFile(body: object, file?: Attachment): object {
  if (!(file?.source instanceof File)) return body;
  const form = new FormData();
  for (const [name, value] of Object.entries(body))
    form.set(name, typeof value === 'string' ? value : JSON.stringify(value));
  form.set('filedata', file.source);
  return form;
}

/** The text lists the choices too: quick replies go at the next message, and Instagram's site shows none. */
function quickRepliesOf(menu: OutboundMessage['menu']) {
  const { most, longestTitle } = QUICK_REPLIES;
  if (!menu || menu.choices.length > most) return undefined;
  return menu.choices.map(({ title: marked, answer }) => {
    const title = withoutMarks(marked);
    const start = title.slice(0, longestTitle - 1).replace(/\p{Surrogate}$/u, '');
    return {
      content_type: 'text',
      title: title.length > longestTitle ? `${start}…` : title,
      payload: ANSWER_MARK + answer,
    };
  });
}
