// Finding the person whom another system means.
import type { ContactKeys } from '@balcao/contracts';
import type { Actor } from '../../infra/access/index.ts';
import {
  batchCachedQuery,
  batchedTransaction,
  insertRecord,
  lockRecords,
  prepared,
  queryOne,
  sql,
  type FieldsOf,
  type Sql,
} from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { canonicalNumber } from '../../infra/phoneNumbers/index.ts';
import { addIdentities, identityNamesOf, IS_VERIFIED_NUMBER } from '../identities/index.ts';
import { Contact } from './Contact.ts';
import { knownAs } from './externalIds.ts';
import { publishContact } from './findOrCreateContact.ts';

/** No index keeps e-mails unique, so those who match and then create take turns until they commit. */
async function takeTurnToMatch({ companyId }: Actor): Promise<void> {
  await batchCachedQuery(
    `matching ${companyId}`,
    sql`SELECT pg_advisory_xact_lock(hashtextextended('balcao.matching', ${companyId}))`,
  );
}

/** A transaction for work that matches. What waits for its turn holds no connection, and commits some dozens at a time. */
export const inTurnToMatch = <Result>(actor: Actor, work: () => Promise<Result>): Promise<Result> =>
  batchedTransaction(`matching ${actor.companyId}`, '', async () => {
    await takeTurnToMatch(actor);
    return work();
  });

/** An address that a customer only typed finds nobody, since it may be somebody else's. */
const withEmail = ({ companyId }: Actor, email: string | undefined): Sql => sql`
  SELECT contact_id FROM identities WHERE company_id = ${companyId} AND is_verified AND kind = 'email' AND scope = '' AND value = ${email}
  UNION SELECT id FROM contacts WHERE company_id = ${companyId} AND email <> '' AND lower(email) = ${email} AND NOT is_group
    AND NOT EXISTS (
      SELECT FROM identities WHERE contact_id = contacts.id AND kind = 'email' AND value = ${email} AND NOT is_verified AND address IS NULL)`;

/** For a caller who cannot be asked which of several is meant: the one whom mail from it finds, or else the oldest. */
export async function lockFirstWithEmail(
  actor: Actor,
  email: string | undefined,
): Promise<Contact | undefined> {
  const [contact] = await lockRecords(
    Contact,
    sql`id = ANY(ARRAY(${withEmail(actor, email)})) ORDER BY EXISTS (
      SELECT FROM identities WHERE contact_id = contacts.id AND is_verified AND kind = 'email' AND value = ${email}) DESC, id LIMIT 1`,
  );
  return contact;
}

/** Call it in `inTurnToMatch`. `number` is in digits. The contact stays locked. `hasNumber` says that it is already one of its numbers. */
export async function matchContact(
  actor: Actor,
  keys: ContactKeys,
): Promise<{ contact?: Contact; hasNumber: boolean }> {
  const { externalId, number, email } = keys;
  // People share e-mails, and shops fill in one for all who have none. So another number or id means another person.
  const { byId, byNumber, byEmail } = await queryOne<{
    byId: number | null;
    byNumber: number | null;
    byEmail: number[];
  }>(
    prepared(sql`
      SELECT (${knownAs(actor, externalId)} LIMIT 1) AS by_id,
        (SELECT contact_id FROM identities WHERE company_id = ${actor.companyId} AND ${IS_VERIFIED_NUMBER} AND value = ${number && canonicalNumber(number)}) AS by_number,
        to_json(ARRAY(
          SELECT id FROM contacts WHERE id = ANY(ARRAY(${withEmail(actor, email)}))
            AND (${!number} OR number = '') AND (${!externalId} OR external_id IS NULL) LIMIT 2)) AS by_email`),
  );
  if (!byId && !byNumber && byEmail.length > 1)
    throw new AppError('ERR_EMAIL_OF_SEVERAL_CONTACTS', { field: 'email' });
  const id = byId ?? byNumber ?? byEmail[0];
  if (!id) return { hasNumber: false };

  const [contact] = await lockRecords(Contact, sql`id = ${id}`);
  // It was merged away while we waited for its lock.
  if (!contact) return matchContact(actor, keys);
  if (externalId && !byId && contact.externalId)
    throw new AppError('ERR_NUMBER_HAS_OTHER_EXTERNAL_ID', {
      field: 'number',
      values: { externalId: contact.externalId },
    });
  // The merge may have been a mistake, and one person's messages would go to the other.
  if (byId && contact.externalId !== externalId && number && byNumber !== id)
    throw new AppError('ERR_CONTACT_HAS_OTHER_NUMBER', { field: 'number' });
  return { contact, hasNumber: byNumber === id };
}

/** For one whom `matchContact` has not found. The worker checks the number before the first message leaves. */
export async function addUnmatchedContact({ companyId }: Actor, fields: FieldsOf<Contact>): Promise<Contact> {
  const { number = '', email = '', name = number } = fields;
  if (!number && !email) throw new AppError('ERR_NO_CONTACT_FOUND', { field: 'externalId' });
  const contact = await insertRecord(Contact, { ...fields, companyId, name, number, email });
  await addIdentities(contact, identityNamesOf({ number }), {
    isVerified: true,
    isPrimary: true,
    address: null,
  });
  publishContact(contact, 'create');
  return contact;
}
