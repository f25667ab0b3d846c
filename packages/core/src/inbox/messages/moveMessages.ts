import type { ContactMerge } from '../../contacts/records/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { askToRefetch } from '../../infra/realtime/index.ts';
import type { TicketMerge } from '../tickets/index.ts';

export async function mergeMessagesOf({ kept, absorbed }: ContactMerge): Promise<void> {
  await query(sql`UPDATE messages SET contact_id = ${kept.id} WHERE contact_id = ${absorbed.id}`);
  await query(sql`UPDATE messages SET forwarded_from = ${kept.id} WHERE forwarded_from = ${absorbed.id}`);
  await query(sql`UPDATE outbox SET contact_id = ${kept.id} WHERE contact_id = ${absorbed.id}`);
  // Or a change of mind would count as a second vote.
  await query(sql`
    UPDATE messages SET votes = (
      SELECT jsonb_agg(CASE vote -> 'contactId'
        WHEN to_jsonb(${absorbed.id}::bigint) THEN vote || ${JSON.stringify({ contactId: kept.id })} ELSE vote END)
      FROM jsonb_array_elements(votes) AS vote)
    WHERE company_id = ${kept.companyId} AND votes <> '[]' AND votes @> ${JSON.stringify([{ contactId: absorbed.id }])}`);
}

export async function mergeTicketMessages({ kept, absorbed }: TicketMerge): Promise<void> {
  // A client id is unique only within its ticket.
  await query(
    sql`UPDATE messages SET ticket_id = ${kept.id}, client_id = NULL WHERE ticket_id = ${absorbed.id}`,
  );
  askToRefetch(kept.companyId);
}
