import type { Actor } from '../../infra/access/index.ts';
import { amongTexts, prepared, query, sql, type Sql } from '../../infra/database/index.ts';
import { identityKey, type Identity, type IdentityName } from './identity.ts';

export const IDENTITY_COLUMNS = sql`id, contact_id, kind, scope, value, label, is_verified, is_primary, address`;

/** A condition on `identities`: those that are phone numbers of their contacts. */
export const IS_VERIFIED_NUMBER = sql`is_verified AND kind = 'number' AND scope = ''`;

/** A condition on `identities`: the verified ones with these names. */
export const identitiesNamed = ({ companyId }: Actor, names: IdentityName[]): Sql => sql`
  identities.company_id = ${companyId} AND is_verified AND value ${amongTexts(names.map(({ value }) => value))}
  AND concat_ws(':', kind, nullif(scope, ''), value) ${amongTexts(names.map(identityKey))}`;

export const findIdentities = (actor: Actor, names: IdentityName[]): Promise<Identity[]> =>
  query(prepared(sql`SELECT ${IDENTITY_COLUMNS} FROM identities WHERE ${identitiesNamed(actor, names)}`));

/** Oldest first, verified or not. */
export const listIdentities = (contactId: number): Promise<Identity[]> =>
  query(
    prepared(sql`SELECT ${IDENTITY_COLUMNS} FROM identities WHERE contact_id = ${contactId} ORDER BY id`),
  );

export const listVerifiedIdentities = async (contactId: number): Promise<Identity[]> =>
  (await listIdentities(contactId)).filter(({ isVerified }) => isVerified);

/** Every number that leads to a contact, in its canonical form. A merged contact has several. */
export const numbersOf = ({ id }: { id: number }): Sql =>
  sql`(SELECT value FROM identities WHERE contact_id = ${id} AND ${IS_VERIFIED_NUMBER})`;
