import type { Actor } from '../../infra/access/index.ts';
import { query, sql, type Sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import type { Contact } from './Contact.ts';

export const externalIdsOf = ({ externalId, mergedExternalIds }: Contact): string[] => [
  ...(externalId ? [externalId] : []),
  ...mergedExternalIds,
];

/** Selects the id of the contact that another system knows by this one. */
export const knownAs = ({ companyId }: Actor, externalId: string | undefined): Sql => sql`
  SELECT id FROM contacts WHERE company_id = ${companyId} AND external_id = ${externalId} UNION ALL
  SELECT id FROM contacts WHERE company_id = ${companyId} AND merged_external_ids <> '{}' AND merged_external_ids @> ARRAY[${externalId}::text]`;

/** Without saving it. An id that a contact has only from a merge can be given to another, which mends a wrong one. */
export async function setExternalId(contact: Contact, externalId: string | null): Promise<void> {
  const merged = contact.isNewRecord || externalId === null ? [] : contact.mergedExternalIds;
  contact.set({ externalId, mergedExternalIds: merged.filter((id) => id !== externalId) });
  if (externalId === null) return;
  await query(sql`
    UPDATE contacts SET merged_external_ids = array_remove(merged_external_ids, ${externalId}::text)
    WHERE id IN (${knownAs(contact, externalId)}) AND external_id IS DISTINCT FROM ${externalId}`);
  const holders = await query<{ id: number }>(knownAs(contact, externalId));
  if (holders.some(({ id }) => id !== contact.id))
    throw new AppError('ERR_DUPLICATED_EXTERNAL_ID', { field: 'externalId' });
}
