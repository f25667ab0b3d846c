import { Ack } from '@balcao/contracts';
import type { IncomingMessage, Source } from '../../channels/transport/index.ts';
import { findContactByAddress } from '../../contacts/records/index.ts';
import { lockRecords, query, sql } from '../../infra/database/index.ts';
import { signal } from '../../infra/realtime/index.ts';
import { DAY, fromNow, now } from '../../infra/runtime/index.ts';
import { lockMessage } from './findMessages.ts';
import { Message } from './Message.ts';
import { saveMessage } from './saveMessage.ts';

/**
 * An echo may come before the answer to its send, or in place of it. Such a message then takes the echo's id.
 * False while it is too soon to tell: an attempt is under way that the echo does not look like, but may still be of.
 */
export async function settleByEcho(
  source: Source,
  { chat, channelId, isEchoOf, sentAt = now() }: IncomingMessage,
): Promise<boolean> {
  const { connectionId } = source;
  const contact = isEchoOf && (await findContactByAddress(source, chat));
  if (!contact) return true;

  // Locked first, so that a send which is just being answered shows in one look-up or the other.
  // What was written after a message was given up on is no echo of it.
  const attempted = await lockRecords(
    Message,
    sql`ticket_id IN (SELECT id FROM tickets WHERE contact_id = ${contact.id} AND connection_id = ${connectionId})
      AND sent_at > ${fromNow(-7 * DAY)} AND channel_id IS NOT NULL
      AND (ack = ${Ack.pending} OR (failure = 'ERR_SENDING_UNCERTAIN' AND updated_at >= ${sentAt})) ORDER BY ack DESC, id`,
  );
  if (attempted.length === 0 || (await lockMessage({ connectionId, channelId, fromMe: true }))) return true;

  const sent = attempted.find(isEchoOf);
  if (!sent) {
    const underWay = await query(sql`
      SELECT FROM outbox WHERE message_id = ANY(${attempted.map(({ id }) => id)}) AND is_in_doubt AND due_at > ${now()}`);
    return underWay.length === 0;
  }
  await query(sql`DELETE FROM outbox WHERE message_id = ${sent.id} AND amendment IS NULL`);
  await saveMessage(sent, { channelId, ack: Ack.sent, failure: null });
  signal('outboxDue', { connectionId });
  return true;
}
