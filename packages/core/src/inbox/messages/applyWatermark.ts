import { Ack } from '@balcao/contracts';
import type { Source, Watermark } from '../../channels/transport/index.ts';
import { findContactByAddress } from '../../contacts/records/index.ts';
import { lockRecords, sql } from '../../infra/database/index.ts';
import { Message } from './Message.ts';
import { saveMessage } from './saveMessage.ts';

/** The newest, so that an imported history is not gone through at its first receipt. */
const MOST = 100;

export async function applyWatermark(source: Source, { chat, ack, upTo }: Watermark): Promise<void> {
  const contact = await findContactByAddress(source, chat);
  if (!contact) return;

  // `sent_at` is cut to the second, so for what was written here the row's own time is the better one.
  const covered = await lockRecords(
    Message,
    sql`ticket_id IN (SELECT id FROM tickets WHERE contact_id = ${contact.id} AND connection_id = ${source.connectionId})
      AND from_me AND ack >= ${Ack.sent} AND ack < ${ack}
      AND CASE origin WHEN 'phone' THEN sent_at ELSE created_at END <= ${upTo} ORDER BY id DESC LIMIT ${MOST}`,
  );
  for (const message of covered.toReversed()) await saveMessage(message, { ack });
}
