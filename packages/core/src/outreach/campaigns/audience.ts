import { IS_VERIFIED_NUMBER } from '../../contacts/identities/index.ts';
import type { Contact } from '../../contacts/records/index.ts';
import { query, sql, type Sql } from '../../infra/database/index.ts';
import { canonicalNumber } from '../../infra/phoneNumbers/index.ts';
import { now } from '../../infra/runtime/index.ts';
import type { Campaign } from './Campaign.ts';

export type AudienceChoice = Pick<Campaign, 'companyId'> & Partial<Pick<Campaign, 'contactListId' | 'tagId'>>;

/** What tells recipients apart: the forms of one number are one. */
export const personOf = ({ id, number }: Contact): string =>
  number ? canonicalNumber(number) : `contact:${id}`;

/** One row for each person. A tag stands for the contacts of all the tickets that bear it. */
function peopleOf({ companyId, contactListId, tagId }: AudienceChoice): Sql {
  if (tagId) {
    return sql`
      SELECT id AS place, 'contact:' || id AS person, CASE name WHEN saved_name THEN number ELSE name END AS name,
        number, email, NULL::bigint AS item_id, id AS contact_id, true AS is_valid
      FROM contacts WHERE company_id = ${companyId} AND NOT is_group
        AND id IN (SELECT contact_id FROM ticket_tags JOIN tickets ON id = ticket_id WHERE tag_id = ${tagId})`;
  }
  return sql`
    SELECT id AS place, number_key AS person, name, number, email, id AS item_id, NULL::bigint AS contact_id,
      is_whatsapp_valid IS NOT false AS is_valid
    FROM contact_list_items WHERE contact_list_id = ${contactListId} AND number_key IS NOT NULL`;
}

/** Every `person` under which these contacts may be in an audience. */
const personsOf = (contactIds: Sql): Sql => sql`
  SELECT 'contact:' || id FROM (${contactIds}) AS chosen (id) WHERE id IS NOT NULL
  UNION ALL SELECT value FROM identities WHERE ${IS_VERIFIED_NUMBER} AND contact_id IN (${contactIds})`;

/** With those marked who would be skipped at their turn. */
export function audienceOf(choice: AudienceChoice): Sql {
  const ours = sql`company_id = ${choice.companyId}`;
  const optedOut = sql`
    SELECT contact_id FROM opt_outs WHERE ${ours}
    UNION ALL SELECT contact_id FROM identities
    WHERE ${ours} AND ${IS_VERIFIED_NUMBER} AND value IN (SELECT person FROM opt_outs WHERE ${ours})`;
  return sql`(
    SELECT *, person IN (SELECT person FROM opt_outs WHERE ${ours} UNION ALL ${personsOf(optedOut)}) AS has_opted_out,
      person IN (${personsOf(sql`SELECT id FROM contacts WHERE ${ours} AND is_blocked`)}) AS is_blocked
    FROM (${peopleOf(choice)}) AS people
  ) AS audience`;
}

export const IS_REACHED = sql`is_valid AND NOT has_opted_out AND NOT is_blocked`;

/** One statement, so that no list has to fit in a worker's memory. */
export async function freezeAudience(campaign: Campaign): Promise<void> {
  await query(sql`
    INSERT INTO campaign_shippings
      (company_id, campaign_id, person, name, number, email, item_id, contact_id, stage, failure, opted_out_at, created_at, updated_at)
    SELECT ${campaign.companyId}, ${campaign.id}, person, name, number, email, item_id, contact_id,
      CASE WHEN is_valid AND NOT has_opted_out THEN 'waiting' ELSE 'skipped' END,
      CASE WHEN NOT is_valid THEN 'ERR_WAPP_INVALID_CONTACT' END,
      CASE WHEN is_valid AND has_opted_out THEN ${now()}::timestamptz END, ${now()}, ${now()}
    FROM ${audienceOf(campaign)} ORDER BY place ON CONFLICT DO NOTHING`);
}
