import { isDeepStrictEqual } from 'node:util';
import type { Address } from '../../channels/transport/index.ts';
import { amongIds, prepared, query, sql } from '../../infra/database/index.ts';
import { IDENTITY_COLUMNS } from './findIdentities.ts';
import { identityKey, type Identity, type IdentityName } from './identity.ts';
import { primaryIdentityChanged } from './primaryIdentity.ts';

interface Owner {
  id: number;
  companyId: number;
}

type IdentityState = Pick<Identity, 'isVerified' | 'isPrimary' | 'address'>;

export async function addIdentities(
  { id, companyId }: Owner,
  names: IdentityName[],
  { isVerified, isPrimary, address }: IdentityState,
): Promise<Identity[]> {
  if (names.length === 0) return [];
  return query(
    prepared(sql`
      INSERT INTO identities (company_id, contact_id, kind, scope, value, is_verified, is_primary, address)
      SELECT ${companyId}, ${id}, kind, scope, value, ${isVerified}, ${isPrimary}, ${address && JSON.stringify(address)}
      FROM json_to_recordset(${JSON.stringify(names)}) AS given (kind text, scope text, value text)
      RETURNING ${IDENTITY_COLUMNS}`),
  );
}

/** Those of a contact's identities that have one of these names. */
export function identitiesAmong(held: Identity[], names: IdentityName[]): Identity[] {
  const keys = names.map(identityKey);
  return held.filter((identity) => keys.includes(identityKey(identity)));
}

export const namesMissingFrom = (held: Identity[], names: IdentityName[]): IdentityName[] =>
  names.filter((name) => identitiesAmong(held, [name]).length === 0);

export interface AccountChange {
  /** All the identities that the contact has. */
  held: Identity[];
  /** Verified, and known to be names of one account. */
  names: IdentityName[];
  address: Address | null;
  becomesPrimary: boolean;
  connectionId?: number;
}

/** Gives all the names of one account, new and stored, the same address. The contact must be locked. */
export async function saveAccount(owner: Owner, change: AccountChange): Promise<Identity[]> {
  const { held, names, address } = change;
  const named = identitiesAmong(held, names);
  const account = held.filter((identity) => named.some((other) => isSameAccount(identity, other)));
  const primary = held.filter((identity) => identity.isPrimary);
  const isPrimary =
    !address?.account &&
    (change.becomesPrimary || primary.length === 0 || primary.some((one) => account.includes(one)));
  const formerIds = idsOf(isPrimary ? primary.filter((identity) => !account.includes(identity)) : []);

  if (account.length > 0)
    await query(
      prepared(sql`
        UPDATE identities SET address = ${address && JSON.stringify(address)}, is_primary = ${isPrimary},
          is_verified = is_verified OR id ${amongIds(idsOf(named))}
        WHERE contact_id = ${owner.id} AND id ${amongIds(idsOf(account))}`),
    );
  const state = { isVerified: true, isPrimary, address };
  const added = await addIdentities(owner, namesMissingFrom(held, names), state);
  if (formerIds.length > 0) {
    await query(
      sql`UPDATE identities SET is_primary = false WHERE contact_id = ${owner.id} AND id = ANY(${formerIds})`,
    );
    await primaryIdentityChanged.run({ contactId: owner.id, formerIds, connectionId: change.connectionId });
  }
  return [...named.map((identity) => ({ ...identity, ...state })), ...added];
}

export async function labelIdentity(
  { id, contactId, label: former }: Identity,
  given: string,
): Promise<void> {
  const label = given.slice(0, 255).toWellFormed();
  if (label !== former)
    await query(sql`UPDATE identities SET label = ${label} WHERE contact_id = ${contactId} AND id = ${id}`);
}

const idsOf = (identities: Identity[]) => identities.map(({ id }) => id);

const isSameAccount = (one: Identity, other: Identity) =>
  one === other ||
  (one.isPrimary && other.isPrimary) ||
  (one.address !== null && isDeepStrictEqual(one.address, other.address));
