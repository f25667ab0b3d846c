import { withNinthDigit, type Contact } from '../contacts/index.ts';
import { query, sql, type Sql } from '../database/index.ts';
import { now } from '../runtime/index.ts';
import type { Campaign } from './Campaign.ts';

export type AudienceChoice = Pick<Campaign, 'companyId'> & Partial<Pick<Campaign, 'contactListId' | 'tagId'>>;

/** What tells recipients apart: twins by the ninth digit are one. */
export const personOf = ({ id, number }: Contact): string =>
  number ? withNinthDigit(number) : `contact:${id}`;

/** One row for each person. A tag stands for the contacts of all the tickets that bear it. */
export function audienceOf({ companyId, contactListId, tagId }: AudienceChoice): Sql {
  if (tagId) {
    return sql`(
      SELECT id AS place, 'contact:' || id AS person, name, number, email, NULL::bigint AS item_id, id AS contact_id, true AS is_valid
      FROM contacts WHERE company_id = ${companyId} AND NOT is_group
        AND id IN (SELECT contact_id FROM ticket_tags JOIN tickets ON id = ticket_id WHERE tag_id = ${tagId})
    ) AS audience`;
  }
  return sql`(
    SELECT id AS place, number_key AS person, name, number, email, id AS item_id, NULL::bigint AS contact_id,
      is_whatsapp_valid IS NOT false AS is_valid
    FROM contact_list_items WHERE contact_list_id = ${contactListId} AND number_key IS NOT NULL
  ) AS audience`;
}

/** One statement, so that no list has to fit in a worker's memory. */
export async function fixAudience(campaign: Campaign): Promise<void> {
  await query(sql`
    INSERT INTO campaign_shippings (company_id, campaign_id, person, name, number, email, item_id, contact_id, stage, failure, created_at, updated_at)
    SELECT ${campaign.companyId}, ${campaign.id}, person, name, number, email, item_id, contact_id,
      CASE WHEN is_valid THEN 'waiting' ELSE 'skipped' END,
      CASE WHEN NOT is_valid THEN 'ERR_WAPP_INVALID_CONTACT' END, ${now()}, ${now()}
    FROM ${audienceOf(campaign)} ORDER BY place ON CONFLICT DO NOTHING`);
}
