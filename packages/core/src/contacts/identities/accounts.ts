import type { ChannelName, ContactAccount } from '@balcao/contracts';
import { query, sql } from '../../infra/database/index.ts';
import { IDENTITY_COLUMNS } from './findIdentities.ts';
import { FAILED_SCOPE, WHATSAPP_KINDS, type Identity } from './identity.ts';

/** What people tell a contact by, outside WhatsApp. Those that would read alike are given once. */
export function accountsAmong(identities: Identity[]): ContactAccount[] {
  const accounts = identities
    .filter(({ kind, isVerified }) => isVerified && !WHATSAPP_KINDS.includes(kind))
    .map(({ kind, scope, value, label }) => ({
      channel: kind as ChannelName,
      label: kind === 'email' ? value : label,
      mayBeForged: scope === FAILED_SCOPE,
    }));
  return [...new Map(accounts.map((account) => [JSON.stringify(account), account])).values()];
}

/** Reads those of a page of contacts at once, and gives a function that adds a contact's to it. */
export async function readAccounts(contactIds: number[]) {
  const identities = await query<Identity>(
    sql`SELECT ${IDENTITY_COLUMNS} FROM identities WHERE contact_id = ANY(${contactIds}) ORDER BY id`,
  );
  return <Row extends { id: number }>(contact: Row) => ({
    ...contact,
    accounts: accountsAmong(identities.filter(({ contactId }) => contactId === contact.id)),
  });
}
