import type { Message } from '../../inbox/messages/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import type { Heard } from '../engine/index.ts';

const FILES: Message['mediaType'][] = ['image', 'video', 'application'];
/** The body of any other, such as a location or a contact card, is not what the customer typed. */
const WRITTEN: Message['mediaType'][] = ['chat', ...FILES];

/** The customer's messages that the bot has not been given, in order. */
export async function readUnheard(ticketId: number, heardUpTo: number): Promise<Heard[]> {
  const unheard = await query<
    Pick<Message, 'id' | 'body' | 'mediaType' | 'details'> & { isEarly: boolean }
  >(sql`
    SELECT id, body, media_type, details,
      EXISTS (SELECT FROM messages AS later WHERE ticket_id = ${ticketId} AND later.id > messages.id AND origin = 'bot') AS is_early
    FROM messages
    WHERE ticket_id = ${ticketId} AND id > ${heardUpTo} AND origin = 'customer' AND media_type <> 'ciphertext'
      AND NOT is_handled AND NOT details @> ANY(ARRAY['{"unsupportedKind": "edit"}', '{"fromHistory": true}']::jsonb[])
    ORDER BY id`);
  return unheard.map(
    ({ id, body, mediaType, details: { media, ad, trackedLink, campaign, optsOut }, isEarly }) => ({
      type: 'heard',
      messageId: id,
      text: WRITTEN.includes(mediaType) ? body : '',
      fileName: FILES.includes(mediaType) ? media?.name : undefined,
      isCall: mediaType === 'call_log',
      isEarly,
      ad,
      trackedLink,
      campaign,
      optsOut,
    }),
  );
}
