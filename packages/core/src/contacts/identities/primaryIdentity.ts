import type { Address } from '../../channels/transport/index.ts';
import { sql, type Sql } from '../../infra/database/index.ts';
import { extensionPoint } from '../../infra/runtime/index.ts';
import { listIdentities } from './findIdentities.ts';

export interface PrimaryIdentityChange {
  contactId: number;
  /** The identities that were primary until now, and still exist. */
  formerIds: number[];
  /** Two contacts became one, and their conversations with them. */
  isMerge?: boolean;
  /** Where the new primary account was met. */
  connectionId?: number;
}

/** A locked contact is now reached elsewhere. */
export const primaryIdentityChanged = extensionPoint<PrimaryIdentityChange>();

/** The id of the identity that a new ticket answers. */
export const primaryIdentityIdOf = (contactId: Sql): Sql =>
  sql`(SELECT min(identities.id) FROM identities WHERE identities.contact_id = ${contactId} AND is_primary)`;

/** Null until a channel has confirmed it. */
export const primaryAddressOf = async (contactId: number): Promise<Address | null> =>
  (await listIdentities(contactId)).find(({ isPrimary }) => isPrimary)?.address ?? null;
