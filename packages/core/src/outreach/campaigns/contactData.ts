import { OPT_OUT_BY_HAND, OPT_OUT_KEYWORDS } from '@balcao/contracts';
import { numbersOf } from '../../contacts/identities/index.ts';
import type { Contact, ContactMerge } from '../../contacts/records/index.ts';
import { query, sql, type Sql } from '../../infra/database/index.ts';
import { IN_WHATSAPP, optOutsOf } from './optOuts.ts';

const shippingsOf = (contact: Contact): Sql => sql`campaign_shippings.id IN (
  SELECT id FROM campaign_shippings WHERE contact_id = ${contact.id}
  UNION SELECT recipient.id FROM campaigns JOIN campaign_shippings AS recipient ON campaign_id = campaigns.id
  WHERE campaigns.company_id = ${contact.companyId} AND person IN ${numbersOf(contact)})`;

export async function mergeCampaignDataOf({ kept, absorbed }: ContactMerge): Promise<void> {
  await query(sql`UPDATE campaign_shippings SET contact_id = ${kept.id} WHERE contact_id = ${absorbed.id}`);
  await query(sql`UPDATE opt_outs SET contact_id = ${kept.id} WHERE contact_id = ${absorbed.id}`);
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
