import type { ContactMerge } from '../contacts/index.ts';
import { query, sql } from '../database/index.ts';
import { askToRefetch } from '../live/index.ts';
import type { TicketFold } from '../tickets/index.ts';

export async function mergeMessagesOf({ kept, absorbed }: ContactMerge): Promise<void> {
  await query(sql`UPDATE messages SET contact_id = ${kept.id} WHERE contact_id = ${absorbed.id}`);
  await query(sql`UPDATE outbox SET contact_id = ${kept.id} WHERE contact_id = ${absorbed.id}`);
}

export async function foldMessages({ kept, absorbed }: TicketFold): Promise<void> {
  // A client id is unique only within its ticket.
  await query(
    sql`UPDATE messages SET ticket_id = ${kept.id}, client_id = NULL WHERE ticket_id = ${absorbed.id}`,
  );
  askToRefetch(kept.companyId);
}
