import type { Actor } from '../../infra/access/index.ts';
import { sql, type Sql } from '../../infra/database/index.ts';

/** What brought each of these tickets: the first ad that the customer clicked in it, or else the campaign that they answered. */
export const originsOf = ({ companyId }: Actor, ticketIds: Sql): Sql => sql`
  SELECT tickets.id AS ticket_id,
    CASE WHEN ad IS NOT NULL THEN 'ad' WHEN campaign_id IS NOT NULL THEN 'campaign' ELSE coalesce(former.origin, 'direct') END AS origin,
    coalesce(nullif(ad ->> 'id', ''), ad ->> 'title', campaign_id::text, former.origin_id, '') AS origin_id,
    coalesce(nullif(ad ->> 'title', ''), ad ->> 'id', campaigns.name, former.origin_name, '') AS origin_name
  FROM tickets LEFT JOIN campaigns ON campaigns.id = campaign_id LEFT JOIN (
    SELECT DISTINCT ON (ticket_id) ticket_id, details -> 'ad' AS ad FROM messages
    WHERE company_id = ${companyId} AND details -> 'ad' IS NOT NULL AND ticket_id IN (${ticketIds}) ORDER BY ticket_id, id
  ) AS clicks ON ticket_id = tickets.id LEFT JOIN former_origins AS former ON former.ticket_id = tickets.id
  WHERE tickets.id IN (${ticketIds})
  UNION ALL
  SELECT ticket_id, origin, origin_id, origin_name FROM former_origins
  WHERE ticket_id IN (${ticketIds}) AND NOT EXISTS (SELECT FROM tickets WHERE id = ticket_id)`;
