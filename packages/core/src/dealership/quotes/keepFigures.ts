import type { Contact } from '../../contacts/records/index.ts';
import type { Ticket } from '../../inbox/tickets/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { query, sql, type Sql } from '../../infra/database/index.ts';
import type { Campaign } from '../../outreach/index.ts';
import { originsOf } from './origins.ts';
import { HAS_FAILED, voidQuotes } from './unsentQuotes.ts';

// The sales report stays as it was when a ticket, a contact or a campaign is deleted.

export async function keepSalesOfTicket({ companyId, id }: Ticket): Promise<void> {
  await voidQuotes(sql`ticket_id = ${id} AND ${HAS_FAILED}`);
  await query(sql`UPDATE quotes SET former_ticket_id = ticket_id WHERE ticket_id = ${id}`);
  await keepOrigins({ companyId }, sql`${id}::bigint`);
}

export const keepOriginsOfCampaign = ({ companyId, id }: Campaign): Promise<void> =>
  keepOrigins({ companyId }, sql`SELECT id FROM tickets WHERE campaign_id = ${id}`);

/** A quote's text may name the person. */
export async function keepSalesOfContact({ id }: Contact): Promise<void> {
  await query(sql`UPDATE quotes SET body = '' WHERE contact_id = ${id}`);
}

async function keepOrigins(actor: Actor, ticketIds: Sql): Promise<void> {
  await query(sql`
    INSERT INTO former_origins (company_id, ticket_id, origin, origin_id, origin_name)
    SELECT ${actor.companyId}, ticket_id, origin, origin_id, origin_name FROM (${originsOf(actor, ticketIds)}) AS origins
    ON CONFLICT (ticket_id) DO UPDATE
      SET origin = excluded.origin, origin_id = excluded.origin_id, origin_name = excluded.origin_name`);
}
