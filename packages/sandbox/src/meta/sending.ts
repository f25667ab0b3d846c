import { z } from 'zod';
import { newMid, notifyOfChat, notifyOfEcho } from './accounts.ts';
import { remember } from './customers.ts';
import { keepFile } from './files.ts';
import { BAD_REQUEST, GraphError, read } from './GraphError.ts';
import type { Account, State } from './state.ts';

const DAY = 86_400_000;
const MB = 1_000_000;

const INSTAGRAM_FILES: Record<string, [types: RegExp, bytes: number]> = {
  image: [/^image\/(png|jpeg|gif)/, 8 * MB],
  audio: [/^audio\/(aac|mp4|x-m4a|wav)/, 25 * MB],
  video: [/^video\/(mp4|ogg|quicktime|webm)/, 25 * MB],
  file: [/^application\/pdf/, 25 * MB],
};

const quickReply = z.object({
  content_type: z.literal('text'),
  title: z.string().min(1).max(20),
  payload: z.string().max(1000),
});

const messageCall = z.strictObject({
  recipient: z.union([z.strictObject({ id: z.string() }), z.strictObject({ comment_id: z.string() })]),
  messaging_type: z.enum(['RESPONSE', 'UPDATE', 'MESSAGE_TAG']).optional(),
  tag: z.literal('HUMAN_AGENT').optional(),
  reply_to: z.object({ mid: z.string().startsWith('m_') }).optional(),
  message: z
    .strictObject({
      text: z.string().min(1).max(2000).optional(),
      attachment: z
        .object({
          type: z.enum(['image', 'audio', 'video', 'file']),
          payload: z.object({ url: z.url().optional() }),
        })
        .optional(),
      quick_replies: z.array(quickReply).min(1).max(13).optional(),
      metadata: z.string().max(1000).optional(),
    })
    .refine(({ text, attachment }) => !text !== !attachment, 'Expected a text or an attachment'),
  filedata: z.file().optional(),
});
type MessageCall = z.output<typeof messageCall>;

const actionCall = z.object({
  recipient: z.object({ id: z.string() }),
  sender_action: z.enum(['mark_seen', 'typing_on', 'typing_off', 'react', 'unreact']),
  payload: z.object({ message_id: z.string(), reaction: z.string().optional() }).optional(),
});

export function takeAction(state: State, account: Account, body: unknown) {
  const { recipient, sender_action: action, payload } = read(actionCall, body);
  if (action === 'mark_seen') remember(state, account, recipient.id, { seenAt: Date.now() });
  if (payload) state.reactions.set(payload.message_id, payload.reaction ?? '');
  return { recipient_id: recipient.id };
}

/** `POST /me/messages`, with Meta's limits. */
export async function sendToCustomer(state: State, account: Account, body: unknown) {
  const call = read(messageCall, body);
  const { text = '', attachment, quick_replies: replies, metadata } = call.message;
  const isInstagram = account.channel === 'instagram';
  const [code, subcode] = account.faults.sendError ?? [];
  if (code) throw new GraphError(code, undefined, subcode);
  if (isInstagram && Buffer.byteLength(text) > 1000)
    throw new GraphError(BAD_REQUEST, 'The text is over 1000 bytes', 2534038);
  if (!isInstagram && !call.messaging_type) throw new GraphError(BAD_REQUEST, 'messaging_type is required');

  const file = attachment && (await fileOf(account, call));
  const customer = authorize(state, account, call);
  const mid = newMid();
  const sentAt = new Date();
  state.shownTo(account.channel, customer).set(mid, {
    id: mid,
    from: account.id,
    text,
    sentAt: sentAt.toISOString(),
    buttons: replies?.map(({ title }) => title),
    payloads: replies?.map(({ payload }) => payload),
    media: file && { base64: file.bytes.toString('base64'), mimetype: file.mimetype, fileName: file.name },
    tag: call.tag,
    quotes: call.reply_to?.mid,
    commentId: 'comment_id' in call.recipient ? call.recipient.comment_id : undefined,
  });
  notifyOfEcho(state, account, customer, {
    mid,
    ...(file
      ? {
          attachments: [
            { type: attachment.type, payload: { url: keepFile(state, account, file, file.name) } },
          ],
        }
      : { text }),
    ...(!isInstagram && { metadata, app_id: 1 }),
  });
  notifyOfChat(state, account, 'message_deliveries', customer, { delivery: { watermark: sentAt.getTime() } });
  return { recipient_id: customer, message_id: mid };
}

/** Gives the customer that it may go to. */
function authorize(
  state: State,
  account: Account,
  { recipient, tag, messaging_type: type }: MessageCall,
): string {
  if ('comment_id' in recipient) {
    const comment = state.comments.get(recipient.comment_id);
    if (!comment || comment.at < Date.now() - 7 * DAY)
      throw new GraphError(BAD_REQUEST, 'The comment is invalid for a private reply', 2534025);
    state.comments.delete(recipient.comment_id);
    return comment.from;
  }

  const customer = state.customers(account).get(recipient.id);
  if (!customer) throw new GraphError(BAD_REQUEST, 'The requested user cannot be found', 2534014);
  if (tag && account.faults.lacks?.includes('humanAgent'))
    throw new GraphError(10, "To use 'Human Agent', your use of this endpoint must be reviewed and approved");
  const days = tag && type === 'MESSAGE_TAG' ? 7 : 1;
  if ((customer.wroteAt ?? 0) < Date.now() - days * DAY)
    throw new GraphError(
      10,
      'This message is sent outside of allowed window',
      account.channel === 'instagram' ? 2534022 : 2018278,
    );
  return recipient.id;
}

async function fileOf({ channel }: Account, { message: { attachment }, filedata }: MessageCall) {
  const given = (channel === 'messenger' && filedata) || (await fetchFile(attachment?.payload.url));
  const [types, most] = (channel === 'instagram' && INSTAGRAM_FILES[attachment?.type ?? '']) || [
    /^/,
    25 * MB,
  ];
  if (!types.test(given.type))
    throw new GraphError(BAD_REQUEST, 'This attachment format is not supported', 2534080);
  if (given.size > most)
    throw new GraphError(BAD_REQUEST, 'Attachment size exceeds allowable limit', 2018109);
  return { bytes: Buffer.from(await given.arrayBuffer()), mimetype: given.type, name: filedata?.name };
}

/** The sandbox calls nothing beyond this machine. */
async function fetchFile(url = ''): Promise<Blob> {
  const isLocal = ['localhost', '127.0.0.1'].includes(URL.parse(url)?.hostname ?? '');
  const response = isLocal ? await fetch(url, { redirect: 'manual' }).catch(() => undefined) : undefined;
  if (!response?.ok) throw new GraphError(BAD_REQUEST, 'Failed to fetch the file from the url', 2018008);
  return response.blob();
}
