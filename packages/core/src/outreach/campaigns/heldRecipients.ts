import { Ack, filledVariants, type ErrorCode } from '@balcao/contracts';
import { readFieldKeys } from '../../contacts/fields/index.ts';
import { asCustomer, Contact, type Customer } from '../../contacts/records/index.ts';
import { query, Sql, sql } from '../../infra/database/index.ts';
import { DAY, fromNow } from '../../infra/runtime/index.ts';
import { ContactList, ContactListItem } from '../contactLists/index.ts';
import { listOfAudience, type AudienceChoice } from './audience.ts';
import type { Campaign } from './Campaign.ts';
import type { CampaignRecipient } from './CampaignRecipient.ts';
import { piecesOfList } from './compose.ts';

// A recipient who lacks a value, or has had enough campaigns this week, gets nothing until an admin tries them again.

const REASONS: ErrorCode[] = ['ERR_VARIABLE_UNFILLED', 'ERR_CAMPAIGN_WEEKLY_CAP'];

/** A condition on `campaign_shippings`. */
export const IS_HELD: Sql = sql`failure = ANY(${REASONS})`;

/** Every text that a recipient might be sent. */
export async function textsOf({ texts, template, confirmation, fileListId }: Campaign): Promise<string[]> {
  const values = Object.values(template?.values ?? {});
  if (template && !confirmation) return values;
  return [
    ...values,
    ...(confirmation && !template ? filledVariants(texts, 'confirmationMessage') : []),
    ...filledVariants(texts, 'message'),
    ...(fileListId ? await piecesOfList(fileListId) : []).map(({ text }) => text),
  ];
}

const sendsOfTheWeek = () => sql`
  SELECT company_id, contact_id, campaign_id, queued_at FROM campaign_shippings
  WHERE contact_id IS NOT NULL AND queued_at > ${fromNow(-7 * DAY)} AND ack IS DISTINCT FROM ${Ack.failed}`;

/** So that deleting a campaign does not reset the cap. */
export async function keepRecentSends({ id, companyId }: Campaign): Promise<void> {
  await query(
    sql`DELETE FROM past_campaign_sends WHERE company_id = ${companyId} AND queued_at <= ${fromNow(-7 * DAY)}`,
  );
  await query(sql`INSERT INTO past_campaign_sends ${sendsOfTheWeek()} AND campaign_id = ${id}`);
}

/** Selects the id of each contact, among some, who has had so many campaigns in the last 7 days. */
export const contactsAtCap = (among: Sql, cap: number): Sql => sql`
  SELECT contact_id FROM (${sendsOfTheWeek()} UNION ALL SELECT * FROM past_campaign_sends WHERE queued_at > ${fromNow(-7 * DAY)}) AS sends
  WHERE ${among}
  GROUP BY contact_id HAVING count(DISTINCT campaign_id) >= ${cap}`;

/** The contact must be locked, so that two campaigns cannot both take the last place. */
export const isAtCap = async ({ contactId }: CampaignRecipient, cap: number | null): Promise<boolean> =>
  cap !== null && (await query(contactsAtCap(sql`contact_id = ${contactId}`, cap))).length > 0;

/** A list's column comes before the contact's field of the same key. Values are read now, so a late correction counts. */
export async function customerOf(
  { name, number, email, itemId }: Pick<CampaignRecipient, 'name' | 'number' | 'email' | 'itemId'>,
  contact: Contact | null,
  campaign: AudienceChoice,
): Promise<Customer> {
  const item = itemId ? await ContactListItem.findByPk(itemId) : null;
  const blank = Object.fromEntries((await variableKeysOf(campaign)).map((key) => [key, '']));
  const known = contact && (await asCustomer(contact));
  return {
    name,
    number,
    email: item?.email ?? (itemId ? email : (known?.email ?? email)),
    fields: { ...blank, ...known?.fields, ...item?.fields },
  };
}

/** Those of the company's fields, and of the columns of the campaign's list. */
export async function variableKeysOf(campaign: AudienceChoice): Promise<string[]> {
  const listId = listOfAudience(campaign);
  const list = listId ? await ContactList.findByPk(listId) : null;
  return [...(await readFieldKeys(campaign)), ...(list?.columns ?? []).map(({ key }) => key)];
}

/** Gives whether there were any. */
export async function requeueHeld({ id }: Campaign): Promise<boolean> {
  const requeued = await query(sql`
    UPDATE campaign_shippings SET failure = NULL, stage = CASE WHEN confirmed_at IS NULL THEN 'waiting' ELSE 'confirmed' END
    WHERE campaign_id = ${id} AND ${IS_HELD} AND opted_out_at IS NULL RETURNING 1`);
  return requeued.length > 0;
}
