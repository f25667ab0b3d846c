import { Ack } from '@balcao/contracts';
import type { Receipt, Source } from '../../channels/transport/index.ts';
import { lockRecords, query, sql, type FieldsOf } from '../../infra/database/index.ts';
import { fromNow, HOUR, now, SECOND } from '../../infra/runtime/index.ts';
import { lockTicket } from '../tickets/index.ts';
import { Message } from './Message.ts';
import { enqueue, type Sender } from './outbox.ts';
import { saveMessage } from './saveMessage.ts';

/** False when its message is not known yet. */
export async function applyReceipt(source: Source, receipt: Receipt): Promise<boolean> {
  const { channelId, ownId, pricing } = receipt;
  // In one look-up, since the sender may be replacing one id with the other just now.
  const [message] = await lockRecords(
    Message,
    sql`connection_id = ${source.connectionId} AND channel_id IN (${channelId}, ${ownId ?? channelId}) AND from_me`,
  );
  if (!message) return false;

  const settlesSending = message.channelId !== channelId;
  if (settlesSending)
    await query(sql`DELETE FROM outbox WHERE message_id = ${message.id} AND amendment IS NULL`);
  const progress = receipt.failure
    ? await afterFailure(source, message, receipt.failure)
    : afterStep(message, receipt);
  const isNewlyPriced = pricing && !message.details.pricing;
  if (!settlesSending && !progress && !isNewlyPriced) return true;
  const details = { ...message.details, ...progress?.details, ...(pricing && { pricing }) };
  await saveMessage(message, { channelId, ...progress, ...((pricing || progress?.details) && { details }) });
  return true;
}

/** A refusal stands against a `sent` that comes after it, but not against a delivery. */
const isRefused = ({ ack, failure }: Message) => ack === Ack.failed && failure !== 'ERR_SENDING_UNCERTAIN';

function afterStep(message: Message, { ack }: Receipt): FieldsOf<Message> | undefined {
  if (ack <= (isRefused(message) ? Ack.sent : message.ack)) return undefined;
  return { ack, ...(message.ack === Ack.failed && { failure: null }) };
}

async function afterFailure(
  source: Source,
  message: Message,
  { code, detail, isPassing }: NonNullable<Receipt['failure']>,
): Promise<FieldsOf<Message> | undefined> {
  // One of the customer's devices has it.
  if (message.ack > Ack.sent) return undefined;
  const ticket = await lockTicket(source, message.ticketId);
  const age = now().getTime() - message.sentAt.getTime();
  if (!isPassing || age > HOUR || message.origin === 'phone' || (await isBlocked(ticket.contactId)))
    return { ack: Ack.failed, failure: code, details: { refusal: detail } };

  // Waiting as long again as it is old makes each pause twice the last.
  await enqueue(ticket, message.id, message.origin as Sender);
  await query(
    sql`UPDATE outbox SET due_at = ${fromNow(Math.max(age, SECOND))} WHERE message_id = ${message.id}`,
  );
  return { ack: Ack.pending, failure: null, channelId: null };
}

const isBlocked = async (contactId: number) =>
  (await query(sql`SELECT FROM contacts WHERE id = ${contactId} AND is_blocked`)).length > 0;
