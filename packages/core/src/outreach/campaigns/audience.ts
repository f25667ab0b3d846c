import { IS_VERIFIED_NUMBER, primaryIdentityIdOf } from '../../contacts/identities/index.ts';
import { Contact } from '../../contacts/records/index.ts';
import { contactsInSegments } from '../../contacts/segments/index.ts';
import { allOf, query, Sql, sql } from '../../infra/database/index.ts';
import { canonicalNumber } from '../../infra/phoneNumbers/index.ts';
import { now } from '../../infra/runtime/index.ts';
import type { Campaign } from './Campaign.ts';

export type AudienceChoice = Pick<Campaign, 'companyId'> &
  Partial<Pick<Campaign, 'contactListId' | 'tagId' | 'segmentIds' | 'excludedSegmentIds'>>;

/** What tells recipients apart: the forms of one number are one. */
export const personOf = ({ id, number }: Contact): string =>
  number ? canonicalNumber(number) : `contact:${id}`;

/** The list that it goes to, unless a tag or segments take its place. */
export const listOfAudience = ({ contactListId, tagId, segmentIds }: AudienceChoice): number | undefined =>
  tagId || segmentIds?.length ? undefined : (contactListId ?? undefined);

/** One row for each person. A tag stands for the contacts that bear it, and those of the tickets that do. */
async function peopleOf(choice: AudienceChoice): Promise<Sql> {
  const { companyId, tagId, segmentIds = [] } = choice;
  if (segmentIds.length > 0 || tagId) {
    const chosen =
      segmentIds.length > 0
        ? await contactsInSegments(choice, segmentIds)
        : sql`
          SELECT contact_id FROM ticket_tags JOIN tickets ON id = ticket_id WHERE tag_id = ${tagId}
          UNION ALL SELECT id FROM contacts WHERE tag_ids @> ${[tagId]}`;
    return sql`
      SELECT id AS place, 'contact:' || id AS person, CASE name WHEN saved_name THEN number ELSE name END AS name,
        number, email, NULL::bigint AS item_id, id AS contact_id,
        number <> '' OR ${primaryIdentityIdOf(sql`contacts.id`)} IS NOT NULL AS is_valid, '{}'::jsonb AS listed, fields
      FROM contacts WHERE company_id = ${companyId} AND NOT is_group AND id IN (${chosen})`;
  }
  return sql`
    SELECT id AS place, number_key AS person, name, number, email, id AS item_id, NULL::bigint AS contact_id,
      is_whatsapp_valid IS NOT false AS is_valid, fields AS listed,
      (SELECT contacts.fields FROM identities JOIN contacts ON contacts.id = contact_id
        WHERE identities.company_id = ${companyId} AND ${IS_VERIFIED_NUMBER} AND value = number_key) AS fields
    FROM contact_list_items WHERE contact_list_id = ${listOfAudience(choice)} AND number_key IS NOT NULL`;
}

/** Every `person` under which these contacts may be in an audience. */
export const personsOf = (contactIds: Sql): Sql => sql`
  SELECT 'contact:' || id FROM (${contactIds}) AS chosen (id) WHERE id IS NOT NULL
  UNION ALL SELECT value FROM identities WHERE ${IS_VERIFIED_NUMBER} AND contact_id IN (${contactIds})`;

/** With those marked who would be skipped at their turn. `listed` has a list's columns, and `fields` the contact's. */
export async function audienceOf(choice: AudienceChoice): Promise<Sql> {
  const { companyId, excludedSegmentIds = [] } = choice;
  const ours = sql`company_id = ${companyId}`;
  const optedOut = sql`
    SELECT contact_id FROM opt_outs WHERE ${ours}
    UNION ALL SELECT contact_id FROM identities
    WHERE ${ours} AND ${IS_VERIFIED_NUMBER} AND value IN (SELECT person FROM opt_outs WHERE ${ours})`;
  const excluded = excludedSegmentIds.length > 0 && (await contactsInSegments(choice, excludedSegmentIds));
  const people = await peopleOf(choice);
  // As a set operation, which stays quick however wrongly PostgreSQL guesses a segment's size.
  const remaining =
    excluded && sql`person IN (SELECT person FROM (${people}) AS people EXCEPT (${personsOf(excluded)}))`;
  return sql`(
    SELECT *, person IN (SELECT person FROM opt_outs WHERE ${ours} UNION ALL ${personsOf(optedOut)}) AS has_opted_out,
      person IN (${personsOf(sql`SELECT id FROM contacts WHERE ${ours} AND is_blocked`)}) AS is_blocked
    FROM (${people}) AS people WHERE ${allOf(remaining)} IS TRUE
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
    FROM ${await audienceOf(campaign)} ORDER BY place ON CONFLICT DO NOTHING`);
}
