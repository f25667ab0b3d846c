import type { DealOrigin } from '@balcao/contracts';
import { query, sql } from '../../infra/database/index.ts';
import { DAY, fromNow } from '../../infra/runtime/index.ts';

/** A customer who comes back this soon is still credited to what first brought them. */
export const ATTRIBUTION_WINDOW = 30 * DAY;

export interface Credit {
  origin: DealOrigin;
  originId: string;
  originName: string;
  clickId: string | null;
}

/** The last ad, link or tagged page that the contact wrote from, or campaign that they answered, in a ticket that is unresolved or recent. */
export async function latestOriginOf(contactId: number): Promise<Credit> {
  const [found] = await query<Credit>(sql`
    WITH recent AS (
      SELECT id, campaign_id, created_at FROM tickets
      WHERE contact_id = ${contactId} AND (status <> 'closed' OR created_at > ${fromNow(-ATTRIBUTION_WINDOW)}))
    SELECT origin, left(origin_id, 1000) AS origin_id, left(origin_name, 1000) AS origin_name, click_id FROM (
      SELECT ticket_id, id AS message_id, CASE WHEN details ? 'ad' THEN 'ad' ELSE 'link' END AS origin,
        coalesce(nullif(details #>> '{ad,id}', ''), details #>> '{ad,title}', details #>> '{trackedLink,id}', '') AS origin_id,
        coalesce(nullif(details #>> '{ad,title}', ''), details #>> '{ad,id}', details #>> '{trackedLink,name}', '') AS origin_name,
        nullif(details #>> '{ad,clickId}', '') AS click_id
      FROM messages WHERE ticket_id IN (SELECT id FROM recent) AND NOT from_me AND (details ? 'ad' OR details ? 'trackedLink')
      UNION ALL
      SELECT ticket_id, id, 'link', tags, tags, NULL FROM messages,
        concat_ws(' / ', details #>> '{page,utm,source}', details #>> '{page,utm,medium}', details #>> '{page,utm,campaign}') AS tags
      WHERE ticket_id IN (SELECT id FROM recent) AND tags <> ''
      UNION ALL
      SELECT recent.id, 0, 'campaign', campaign_id::text, name, NULL FROM recent JOIN campaigns ON campaigns.id = campaign_id) AS touches
    ORDER BY ticket_id DESC, message_id DESC LIMIT 1`);
  return found ?? { origin: 'direct', originId: '', originName: '', clickId: null };
}
