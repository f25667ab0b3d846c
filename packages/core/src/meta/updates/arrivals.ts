import { hash } from 'node:crypto';
import { z } from 'zod';
import type { NewArrival } from '../../channels/transport/index.ts';
import { eraseUnsent, Message, type MessageChange } from '../../inbox/messages/index.ts';
import { lockRecords, query, sql } from '../../infra/database/index.ts';
import type { SocialUpdate } from './updates.ts';

/** A message with several attachments is stored as several, whose ids go on with this and a number. */
export const PART_MARK = '#';

const mid = z.object({ mid: z.string() }).optional().catch(undefined);
const worded = z.object({ message: mid, message_edit: mid }).catch({});

const digestOf = (content: string | Buffer) => hash('sha256', content, 'base64url');

/** Its digest starts with that of the message whose words it holds, by which it is found if that is unsent. */
export function arrivalOf(update: SocialUpdate): NewArrival {
  const payload = Buffer.from(JSON.stringify(update));
  const { message, message_edit: edit } = worded.parse(update.item);
  return { payload, digest: digestOf((message ?? edit)?.mid ?? '') + digestOf(payload) };
}

/** Of an unsent message: its other parts, and the webhooks that brought it. */
export async function eraseRemains({
  message: { channelId, details },
  ticket,
}: MessageChange): Promise<void> {
  if (!details.isErased || !channelId || channelId.includes(PART_MARK)) return;

  await query(
    sql`DELETE FROM arrivals WHERE connection_id = ${ticket.whatsappId} AND starts_with(digest, ${digestOf(channelId)})`,
  );
  const parts = sql`ticket_id = ${ticket.id} AND starts_with(channel_id, ${channelId + PART_MARK}) ORDER BY id`;
  for (const part of await lockRecords(Message, parts)) await eraseUnsent(part);
}
