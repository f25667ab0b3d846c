import { Ack, OPT_OUT_BY_HAND, type ListQuery, type optOut } from '@balcao/contracts';
import type { z } from 'zod';
import { readTypedNumber } from '../../accounts/settings/index.ts';
import {
  Contact,
  digitFormsOf,
  findContact,
  findContactByAddress,
  lockContact,
} from '../../contacts/records/index.ts';
import { withdrawConsent } from '../../contacts/timeline/index.ts';
import { personIdOf, type Actor } from '../../infra/access/index.ts';
import {
  allOf,
  anyOf,
  contains,
  query,
  queryOne,
  sql,
  transaction,
  type Sql,
} from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { canonicalNumber } from '../../infra/phoneNumbers/index.ts';
import { now } from '../../infra/runtime/index.ts';
import { personOf } from './audience.ts';
import { CampaignRecipient } from './CampaignRecipient.ts';
import { pageOf } from './pageOf.ts';
import { withdrawQueued } from './queued.ts';

type OptOut = z.input<typeof optOut>;

const COLUMNS = sql`opt_outs.id, coalesce(name, '') AS name, coalesce(number, substring(person FROM '^[0-9]*')) AS number, keyword, opt_outs.created_at`;
const SOURCE = sql`opt_outs LEFT JOIN contacts ON contacts.id = contact_id`;

/** It holds by number too, so that deleting the contact or importing them again does not undo it. */
export const optOutsOf = (contact: Contact, person = personOf(contact)): Sql => sql`
  opt_outs WHERE company_id = ${contact.companyId}
    AND (contact_id = ${contact.id} OR person IN (${person}, ${personOf(contact)}))`;

export const hasOptedOut = async (contact: Contact, person?: string): Promise<boolean> =>
  (await query(sql`SELECT FROM ${optOutsOf(contact, person)}`)).length > 0;

/** It also takes back what a campaign has in line for them. */
export async function addOptOut(contact: Contact, keyword: string, userId?: number): Promise<void> {
  const how = keyword === OPT_OUT_BY_HAND ? 'staff' : keyword === IN_WHATSAPP ? 'whatsapp' : 'message';
  if (contact.consentedAt || !(await hasOptedOut(contact))) await withdrawConsent(contact, how, userId);
  await storeOptOut(contact, personOf(contact), contact.id, keyword);
  const queued = await CampaignRecipient.findAll({ where: { contactId: contact.id, ack: Ack.pending } });
  await withdrawQueued(queued.map(({ campaignId }) => campaignId));
}

async function storeOptOut({ companyId }: Actor, person: string, contactId: number | null, keyword: string) {
  await query(sql`
    INSERT INTO opt_outs (company_id, person, contact_id, keyword, created_at)
    VALUES (${companyId}, ${person}, ${contactId}, ${keyword}, ${now()})
    ON CONFLICT (company_id, person) DO UPDATE SET contact_id = coalesce(excluded.contact_id, opt_outs.contact_id),
      keyword = coalesce(nullif(opt_outs.keyword, ${IN_WHATSAPP}), excluded.keyword)`);
}

/** Any agent may note a consent, and only an admin undoes an opt-out. */
export async function refuseIfOptedOut(contact: Contact): Promise<void> {
  if (await hasOptedOut(contact)) throw new AppError('ERR_CAMPAIGN_OPTED_OUT');
}

export const readContactOptOut = async (actor: Actor, id: number) => ({
  hasOptedOut: await hasOptedOut(await findContact(actor, id)),
});

export const optContactOut = (actor: Actor, id: number) =>
  transaction(async () => {
    await addOptOut(await lockContact(actor, id), OPT_OUT_BY_HAND, personIdOf(actor));
    return { hasOptedOut: true };
  });

/** The number need not be a contact's: it may be only in a list. */
export const optNumberOut = (actor: Actor, typed: string) =>
  transaction(async () => {
    const number = await readTypedNumber(actor, typed);
    const contact = await findContactByAddress(actor, { number });
    const person = contact ? personOf(contact) : canonicalNumber(number);
    await (contact ? optContactOut(actor, contact.id) : storeOptOut(actor, person, null, OPT_OUT_BY_HAND));
    return queryOne<OptOut>(
      sql`SELECT ${COLUMNS} FROM ${SOURCE} WHERE opt_outs.company_id = ${actor.companyId} AND person = ${person}`,
    );
  });

/** In place of a keyword, for a choice made in WhatsApp's own settings. */
export const IN_WHATSAPP = 'WhatsApp';

/** Resuming there does not undo a keyword that the customer wrote. */
export async function applyMarketingChoice(choice: {
  contactId: number;
  refusesMarketing: boolean;
}): Promise<void> {
  const contact = await Contact.findByPk(choice.contactId, { rejectOnEmpty: true });
  if (choice.refusesMarketing) await addOptOut(contact, IN_WHATSAPP);
  else await query(sql`DELETE FROM ${optOutsOf(contact)} AND keyword = ${IN_WHATSAPP}`);
}

export const listOptOuts = ({ companyId }: Actor, { searchParam, pageNumber }: ListQuery) =>
  pageOf<OptOut>(
    COLUMNS,
    sql`${SOURCE} WHERE ${allOf(
      sql`opt_outs.company_id = ${companyId}`,
      !!searchParam &&
        anyOf(
          contains(sql`name`, searchParam),
          ...digitFormsOf(searchParam).flatMap((digits) => [
            contains(sql`number`, digits),
            contains(sql`person`, digits),
          ]),
        ),
    )}`,
    sql`opt_outs.id DESC`,
    pageNumber,
  );

export async function removeOptOut({ companyId }: Actor, id: number): Promise<void> {
  const [removed] = await query<{ contactId: number | null }>(
    sql`DELETE FROM opt_outs WHERE company_id = ${companyId} AND id = ${id} RETURNING contact_id`,
  );
  if (!removed) throw new AppError('ERR_NO_OPT_OUT_FOUND');
  // Two contacts that were merged may have brought one each.
  await query(sql`DELETE FROM opt_outs WHERE contact_id = ${removed.contactId}`);
}
