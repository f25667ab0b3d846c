import {
  formsOfNumber,
  PermanentSendError,
  RetryableSendError,
  type Address,
  type OutboundMessage,
  type Sent,
} from '@balcao/core';
import { z } from 'zod';
import { GraphError } from '../meta/index.ts';
import type { Graph } from './graph.ts';
import { isMetaId, REACTION_MARK } from './ids.ts';
import { uploadMedia } from './media.ts';
import { assertFits, outgoingContent } from './outgoingContent.ts';

const accepted = z.object({
  messages: z.tuple([z.object({ id: z.string() })]),
  contacts: z.array(z.object({ wa_id: z.string().optional(), user_id: z.string().optional() })).catch([]),
});

export const postToMessages = <Schema extends z.ZodType>(
  { call, phoneNumberId }: Graph,
  schema: Schema,
  body: object,
) =>
  call(`${phoneNumberId}/messages`, schema, {
    method: 'POST',
    body: { messaging_product: 'whatsapp', ...body },
  });

export async function sendMessageToMeta(graph: Graph, to: Address, outbound: OutboundMessage): Promise<Sent> {
  const { channelId, message, change, quoted, openFile } = outbound;
  const recipient = recipientOf(to);
  if (change) {
    if (change.kind !== 'react' || !isMetaId(message.channelId))
      throw new PermanentSendError('ERR_CLOUD_CANNOT_CHANGE');
    const reaction = { message_id: message.channelId, emoji: change.emoji };
    const body = { ...recipient, type: 'reaction', reaction, biz_opaque_callback_data: REACTION_MARK };
    await postToMessages(graph, accepted, body);
    return { raw: Buffer.alloc(0) };
  }

  assertFits(message);
  const mediaId =
    openFile &&
    (await uploadMedia(graph, message, openFile).catch((cause: unknown) => {
      if (cause instanceof PermanentSendError) throw cause;
      // Whatever became of the file, the message has not left.
      throw new RetryableSendError('ERR_CLOUD_UNAVAILABLE', { cause });
    }));
  const content = outgoingContent(outbound, mediaId);
  const { messages, contacts } = await postToMessages(graph, accepted, {
    ...recipient,
    ...content,
    ...(isMetaId(quoted?.channelId) && { context: { message_id: quoted.channelId } }),
    biz_opaque_callback_data: channelId,
  }).catch((error: unknown) => {
    throw namingForms(error, to);
  });
  const [{ wa_id: number, user_id: userId } = {}] = contacts;
  return {
    raw: Buffer.from(JSON.stringify(content)),
    channelId: messages[0].id,
    recipient: { number, userId },
  };
}

/** A test number's list has a number as it was typed, which is often not as WhatsApp has it. */
function namingForms(error: unknown, { number }: Address): unknown {
  if (!(number && error instanceof GraphError && error.verdict.code === 'ERR_CLOUD_NOT_ON_TEST_LIST'))
    return error;
  return new PermanentSendError(error.verdict.code, `(+${formsOfNumber(number).join(', +')})`);
}

function recipientOf({ number, userId, group }: Address) {
  if (group) throw new PermanentSendError('ERR_CLOUD_NO_GROUPS');
  // Without the plus, Meta may put the company's own country code in front.
  if (number) return { to: `+${number}` };
  if (userId) return { recipient: userId };
  throw new PermanentSendError('ERR_WAPP_NEEDS_NUMBER');
}
