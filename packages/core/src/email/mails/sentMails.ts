import { Ack } from '@balcao/contracts';
import type { Account, Lease } from '../../channels/transport/index.ts';
import { addressOfTicketId } from '../../inbox/tickets/index.ts';
import { query, queryOne, sql } from '../../infra/database/index.ts';
import { DAY, fromNow } from '../../infra/runtime/index.ts';

export interface MailContext {
  subject: string;
  /** The Message-IDs of the thread so far, oldest first. */
  earlierIds: string[];
  agentName: string | null;
  /** How many mails bots and rules have sent this contact in the last day. */
  automaticMails: number;
}

/** What a message that is about to leave needs of its thread, which may span several tickets. */
export const readMailContext = (messageId: number): Promise<MailContext> =>
  queryOne(sql`
    WITH own AS (
      SELECT subject, thread, tickets.contact_id, tickets.connection_id, messages.user_id
      FROM messages JOIN tickets ON tickets.id = ticket_id WHERE messages.id = ${messageId}
    ),
    exchanged AS (
      SELECT messages.id, channel_id, messages.origin, sent_at, tickets.thread = own.thread AS is_in_thread
      FROM own JOIN tickets USING (contact_id, connection_id) JOIN messages ON ticket_id = tickets.id
      WHERE messages.id <> ${messageId} AND ack >= ${Ack.sent} AND channel_id LIKE '<%>'
    )
    SELECT subject, (SELECT name FROM users WHERE id = own.user_id) AS agent_name,
      ARRAY(SELECT channel_id FROM exchanged WHERE is_in_thread ORDER BY id) AS earlier_ids,
      (SELECT count(*) FROM exchanged WHERE origin = 'bot' AND sent_at > ${fromNow(-DAY)}) AS automatic_mails
    FROM own`);

export interface SentMail {
  id: number;
  channelId: string;
  account: Account;
  cc: string[];
}

/** The latest message of ours that has one of these ids. */
export async function findSentMail(
  { connectionId }: Lease,
  channelIds: string[],
): Promise<SentMail | undefined> {
  const [found] = await query<SentMail>(sql`
    SELECT id, channel_id, ${addressOfTicketId(sql`messages.ticket_id`)} -> 'account' AS account, coalesce(details -> 'cc', '[]') AS cc
    FROM messages WHERE connection_id = ${connectionId} AND channel_id = ANY(${channelIds}) AND from_me ORDER BY id DESC LIMIT 1`);
  return found;
}

export async function markCopiesSent(messageId: number): Promise<void> {
  await query(
    sql`UPDATE messages SET details = details || '{"areCopiesSent": true}' WHERE id = ${messageId}`,
  );
}
