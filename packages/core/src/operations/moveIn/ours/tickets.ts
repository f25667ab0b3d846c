import { channelsWith } from '../../../channels/connections/index.ts';
import { primaryIdentityIdOf } from '../../../contacts/identities/index.ts';
import { query, sql, type Sql } from '../../../infra/database/index.ts';
import type { Fields, Row } from '../Row.ts';

export const TICKET_TWIN = {
  reason: 'its contact has another unresolved ticket on the connection',
  where: ({ contact_id, connection_id }: Fields) =>
    sql`contact_id = ${contact_id} AND connection_id = ${connection_id} AND status <> 'closed'`,
};

/** Two that became one stay with whoever had accepted either. */
export async function joinTwinTickets(rows: Row[]): Promise<void> {
  for (const { fate, fields } of rows) {
    if (!fate || !fields) continue;
    const kept = sql`id = ${fate.mergedInto}`;
    await query(sql`
      UPDATE tickets SET unread_messages = unread_messages + ${fields.unread_messages},
        updated_at = greatest(updated_at, ${fields.updated_at}) WHERE ${kept}`);
    if (fields.status === 'open')
      await query(sql`
        UPDATE tickets SET status = 'open', user_id = ${fields.user_id}, queue_id = ${fields.queue_id}
        WHERE ${kept} AND status = 'pending'`);
  }
}

export async function latestTicketOf(contactId: number): Promise<number | undefined> {
  const [ticket] = await query<{ id: number }>(
    sql`SELECT id FROM tickets WHERE contact_id = ${contactId} ORDER BY id DESC LIMIT 1`,
  );
  return ticket?.id;
}

/** What tickets take from their messages, once those are in. */
export async function settleTickets(ours: Sql): Promise<void> {
  const answersItsContact = sql`identity_id = coalesce(identity_id, CASE
    WHEN connection_id IS NULL OR connection_id IN (SELECT id FROM connections WHERE ${ours} AND channel = ANY(${channelsWith('numbers')}))
    THEN ${primaryIdentityIdOf(sql`tickets.contact_id`)} END)`;
  // The identity is set here too, which saves writing most tickets a second time.
  await query(sql`
    UPDATE tickets SET ${answersItsContact}, (last_message, last_message_type, last_message_from_me, last_message_at) = (
      SELECT left(CASE
          WHEN media_type = 'locationMessage' THEN split_part(body, '|', 3)
          WHEN media_type = 'application' AND body = '' THEN details #>> '{media,name}'
          ELSE body END, 255), media_type, from_me, sent_at
      FROM messages WHERE ticket_id = tickets.id ORDER BY sent_at DESC, id DESC LIMIT 1)
    WHERE ${ours} AND EXISTS (SELECT FROM messages WHERE ticket_id = tickets.id)`);
  await query(sql`UPDATE tickets SET ${answersItsContact} WHERE ${ours} AND last_message_at IS NULL`);
  await query(sql`
    UPDATE tickets SET waiting_since = (
      SELECT min(sent_at) FROM messages WHERE ticket_id = tickets.id AND NOT from_me AND coalesce((sent_at, id) > (
        SELECT sent_at, id FROM messages WHERE ticket_id = tickets.id AND origin IN ('agent', 'phone')
        ORDER BY sent_at DESC, id DESC LIMIT 1), true))
    WHERE ${ours} AND status <> 'closed'`);
  // No bot is to answer what was written before.
  await query(sql`
    INSERT INTO bot_states (company_id, ticket_id, state, heard_up_to)
    SELECT company_id, id, '{}', (SELECT coalesce(max(id), 0) FROM messages) FROM tickets WHERE ${ours}`);
  await query(sql`
    SELECT setval('protocol_numbers', greatest(nextval('protocol_numbers'), (SELECT max(id) FROM tickets WHERE ${ours})))`);
}

/** Where the channel has a reply window, a customer's last message opens it. */
export const openReplyWindows = (ours: Sql) =>
  query(sql`
    INSERT INTO sending_rights (contact_id, connection_id, wrote_at)
    SELECT contact_id, connection_id, max(sent_at) FROM messages
    WHERE connection_id IN (SELECT id FROM connections WHERE ${ours} AND channel = ANY(${channelsWith('replyWindowHours')}))
      AND contact_id IS NOT NULL
    GROUP BY 1, 2`);
