import type { Actor } from '../access/index.ts';
import { sql, type Sql } from '../database/index.ts';

/** What brought each of these tickets: the first ad that the customer clicked in it, or else the campaign that they answered. */
export const originsOf = ({ companyId }: Actor, ticketIds: Sql): Sql => sql`
  SELECT tickets.id AS ticket_id,
    CASE WHEN ad IS NOT NULL THEN 'ad' WHEN campaign_id IS NOT NULL THEN 'campaign' ELSE 'direct' END AS origin,
    coalesce(nullif(ad ->> 'id', ''), ad ->> 'title', campaign_id::text, '') AS origin_id,
    coalesce(nullif(ad ->> 'title', ''), ad ->> 'id', campaigns.name, '') AS origin_name
  FROM tickets LEFT JOIN campaigns ON campaigns.id = campaign_id LEFT JOIN (
    SELECT DISTINCT ON (ticket_id) ticket_id, details -> 'ad' AS ad FROM messages
    WHERE company_id = ${companyId} AND details -> 'ad' IS NOT NULL AND ticket_id IN (${ticketIds}) ORDER BY ticket_id, id
  ) AS clicks ON ticket_id = tickets.id
  WHERE tickets.id IN (${ticketIds})`;
