import { Ack, can, OPT_OUT_BY_HAND, OPT_OUT_KEYWORDS } from '@balcao/contracts';
import { IS_VERIFIED_NUMBER, numbersOf } from '../../contacts/identities/index.ts';
import type { Contact, ContactMerge } from '../../contacts/records/index.ts';
import type { TimelineReader } from '../../contacts/timeline/index.ts';
import { visibleTo } from '../../inbox/tickets/index.ts';
import { allOf, query, sql, type Sql } from '../../infra/database/index.ts';
import { IN_WHATSAPP, optOutsOf } from './optOuts.ts';
import { OUTCOME } from './report.ts';

const shippingsOf = (contact: Contact): Sql => sql`campaign_shippings.id IN (
  SELECT id FROM campaign_shippings WHERE contact_id = ${contact.id}
  UNION SELECT recipient.id FROM campaigns JOIN campaign_shippings AS recipient ON campaign_id = campaigns.id
  WHERE campaigns.company_id = ${contact.companyId} AND person IN ${numbersOf(contact)})`;

export async function mergeCampaignDataOf({ kept, absorbed }: ContactMerge): Promise<void> {
  await query(sql`UPDATE campaign_shippings SET contact_id = ${kept.id} WHERE contact_id = ${absorbed.id}`);
  await query(sql`UPDATE opt_outs SET contact_id = ${kept.id} WHERE contact_id = ${absorbed.id}`);
  await query(sql`UPDATE past_campaign_sends SET contact_id = ${kept.id} WHERE contact_id = ${absorbed.id}`);
}

/** An opt-out outlives its contact under each of their bare numbers, or the next imported list would reach them again. */
export async function keepOptOutOf(contact: Contact): Promise<void> {
  // Their own words go with them.
  await query(sql`
    UPDATE opt_outs SET keyword = '' WHERE id IN (SELECT id FROM ${optOutsOf(contact)})
      AND keyword <> ALL(${[...OPT_OUT_KEYWORDS, OPT_OUT_BY_HAND, IN_WHATSAPP]})`);
  await query(sql`
    INSERT INTO opt_outs (company_id, person, keyword, created_at)
    SELECT company_id, number, keyword, created_at FROM ${numbersOf(contact)} AS numbers (number), ${optOutsOf(contact)}
    ON CONFLICT DO NOTHING`);
  await query(sql`DELETE FROM opt_outs WHERE contact_id = ${contact.id} AND person LIKE 'contact:%'`);
}

export async function eraseCampaignDataOf(contact: Contact): Promise<void> {
  await query(sql`DELETE FROM campaign_shippings WHERE ${shippingsOf(contact)}`);
}

export async function exportCampaignDataOf(data: { contact: Contact; sections: Record<string, unknown> }) {
  const { contact, sections } = data;
  const shippings = await query(sql`
    SELECT campaigns.name AS campaign, stage, confirmed_at, delivered_at, replied_at, opted_out_at
    FROM campaign_shippings JOIN campaigns ON campaigns.id = campaign_id WHERE ${shippingsOf(contact)}
    ORDER BY campaigns.id`);
  const optOuts = await query(sql`SELECT keyword, created_at FROM ${optOutsOf(contact)}`);
  if (shippings.length + optOuts.length > 0) sections.campaigns = { shippings, optOuts };
}

const HAS_HAD_IT = sql`queued_at IS NOT NULL AND ack IS DISTINCT FROM ${Ack.failed}`;

/** For filters on contacts. Any answer counts, a "no" or a request to stop too. */
export function campaignColumns(exists: (statement: Sql) => Sql) {
  const having = (condition: Sql) => ({
    hasAnyOf: (ids?: unknown[]) =>
      exists(
        sql`SELECT FROM campaign_shippings WHERE contact_id = contacts.id AND ${allOf(condition, ids && sql`campaign_id = ANY(${ids})`)}`,
      ),
  });
  return {
    gotCampaign: having(HAS_HAD_IT),
    answeredCampaign: having(
      sql`${HAS_HAD_IT} AND (coalesce(replied_at, confirmed_at, opted_out_at) IS NOT NULL OR stage = 'declined')`,
    ),
    optedOut: sql`(contacts.id IN (
      SELECT contact_id FROM opt_outs WHERE contact_id IS NOT NULL
      UNION ALL SELECT identities.contact_id FROM opt_outs JOIN identities ON (identities.company_id, value) = (opt_outs.company_id, person) WHERE ${IS_VERIFIED_NUMBER}))`,
  };
}

/** Shown to those who run campaigns, or who see the ticket that it went in. */
export const campaignEvents = ({ actor, contactId }: TimelineReader) => ({
  campaign: sql`
    SELECT recipient.id, queued_at, campaigns.name, '', ${OUTCOME}, '', seen.uuid
    FROM (SELECT * FROM campaign_shippings WHERE contact_id = ${contactId} AND queued_at IS NOT NULL) AS recipient
      JOIN campaigns ON campaigns.id = recipient.campaign_id LEFT JOIN LATERAL (
        SELECT uuid FROM tickets WHERE id = (SELECT ticket_id FROM messages WHERE id = (message_ids ->> -1)::bigint) AND ${visibleTo(actor)}) AS seen ON true
    WHERE seen.uuid IS NOT NULL OR ${can(actor, 'campaigns.manage')}`,
});
