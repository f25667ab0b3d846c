import type { ReplySource } from '@balcao/contracts';
import { findMessage } from '../../inbox/messages/index.ts';
import { findVisibleTicket, type Ticket } from '../../inbox/tickets/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { query, sql, storable } from '../../infra/database/index.ts';

// They are kept apart from the message, which customers, visitors and webhooks are given.

/** For the message that the bot has just sent in a locked ticket. */
export async function keepSources({ id }: Ticket, sources: ReplySource[]): Promise<void> {
  await query(sql`
    INSERT INTO message_sources (company_id, message_id, sources)
    SELECT company_id, id, ${JSON.stringify(storable(sources))} FROM messages
    WHERE ticket_id = ${id} AND details ->> 'sourceCount' IS NOT NULL ORDER BY id DESC LIMIT 1
    ON CONFLICT DO NOTHING`);
}

export async function readSources(actor: UserActor, messageId: number): Promise<ReplySource[]> {
  await findVisibleTicket(actor, (await findMessage(actor, messageId)).ticketId);
  const [kept] = await query<{ sources: ReplySource[] }>(
    sql`SELECT sources FROM message_sources WHERE message_id = ${messageId}`,
  );
  return kept?.sources ?? [];
}
