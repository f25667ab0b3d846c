import type { ListQuery, optOut } from '@balcao/contracts';
import type { z } from 'zod';
import type { Actor } from '../access/index.ts';
import { Contact } from '../contacts/index.ts';
import { allOf, anyOf, contains, query, sql, type Sql } from '../database/index.ts';
import { AppError } from '../errors/index.ts';
import { now } from '../runtime/index.ts';
import { personOf } from './audience.ts';
import { pageOf } from './pageOf.ts';

/** It holds by number too, so that deleting the contact or importing them again does not undo it. */
export const optOutsOf = (contact: Contact, person = personOf(contact)): Sql => sql`
  opt_outs WHERE company_id = ${contact.companyId}
    AND (contact_id = ${contact.id} OR person IN (${person}, ${personOf(contact)}))`;

export const hasOptedOut = async (contact: Contact, person: string): Promise<boolean> =>
  (await query(sql`SELECT FROM ${optOutsOf(contact, person)}`)).length > 0;

export async function addOptOut(contact: Contact, keyword: string): Promise<void> {
  await query(sql`
    INSERT INTO opt_outs (company_id, person, contact_id, keyword, created_at)
    VALUES (${contact.companyId}, ${personOf(contact)}, ${contact.id}, ${keyword}, ${now()})
    ON CONFLICT (company_id, person) DO UPDATE SET contact_id = excluded.contact_id,
      keyword = coalesce(nullif(opt_outs.keyword, ${IN_WHATSAPP}), excluded.keyword)`);
}

/** In place of a keyword, for a choice made in WhatsApp's own settings. */
const IN_WHATSAPP = 'WhatsApp';

/** Resuming there does not undo a keyword that the customer wrote. */
export async function followMarketingChoice(choice: {
  contactId: number;
  refusesMarketing: boolean;
}): Promise<void> {
  const contact = await Contact.findByPk(choice.contactId, { rejectOnEmpty: true });
  if (choice.refusesMarketing) await addOptOut(contact, IN_WHATSAPP);
  else await query(sql`DELETE FROM ${optOutsOf(contact)} AND keyword = ${IN_WHATSAPP}`);
}

export const listOptOuts = ({ companyId }: Actor, { searchParam, pageNumber }: ListQuery) =>
  pageOf<z.input<typeof optOut>>(
    sql`opt_outs.id, coalesce(name, '') AS name, coalesce(number, substring(person FROM '^[0-9]*')) AS number, keyword, opt_outs.created_at`,
    sql`opt_outs LEFT JOIN contacts ON contacts.id = contact_id WHERE ${allOf(
      sql`opt_outs.company_id = ${companyId}`,
      !!searchParam &&
        anyOf(...[sql`name`, sql`number`, sql`person`].map((column) => contains(column, searchParam))),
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
