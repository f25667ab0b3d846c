import { channelOf, Connection, connectionFor } from '../../channels/connections/index.ts';
import type { Account } from '../../channels/transport/index.ts';
import {
  addIdentities,
  identitiesAmong,
  identityNamesOf,
  listIdentities,
  primaryIdentityIdOf,
} from '../../contacts/identities/index.ts';
import { findContact, findContactByAddress, type Contact } from '../../contacts/records/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { queryOne, sql, type Sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { identityIdOn } from './ticketIdentity.ts';

/** For a contact who has no WhatsApp, the connection of their latest conversation. Null for any other. */
export const connectionInPlaceOfDefault = (contactId: Sql): Sql => sql`(
  SELECT connection_id FROM tickets AS latest
  WHERE ${primaryIdentityIdOf(contactId)} IS NULL AND latest.contact_id = ${contactId} AND connection_id IS NOT NULL AND identity_id IS NOT NULL
  ORDER BY last_message_at DESC NULLS LAST, id DESC LIMIT 1)`;

/** The connection to write to a contact from, where none is chosen. `usual` is the writer's own number. */
export async function usualConnectionTo(
  actor: Actor,
  contactId: number,
  usual: number | null = null,
): Promise<Connection> {
  const { id } = await queryOne<{ id: number | null }>(
    sql`SELECT ${connectionInPlaceOfDefault(sql`${contactId}::bigint`)} AS id`,
  );
  return connectionFor(actor, id ?? usual);
}

const knownIdentityOn = async (connection: Connection, contact: Contact) =>
  (
    await queryOne<{ id: number | null }>(
      sql`SELECT ${identityIdOn(sql`${connection.id}::bigint`, sql`${contact.id}::bigint`)} AS id`,
    )
  ).id;

export async function connectionsReaching(actor: Actor, contactId: number): Promise<number[]> {
  const contact = await findContact(actor, contactId);
  const reaching: number[] = [];
  for (const connection of await Connection.findAll({ where: { companyId: actor.companyId }, order: ['id'] }))
    if (channelOf(connection.channel).accountOf?.(contact) ?? (await knownIdentityOn(connection, contact)))
      reaching.push(connection.id);
  return reaching;
}

/** The id of the identity by which an agent reaches a contact on a connection, or a refusal. The address on record comes first. */
export async function identityToReach(connection: Connection, contact: Contact): Promise<number> {
  const account = channelOf(connection.channel).accountOf?.(contact);
  const id = await (account ? identityFor(contact, account) : knownIdentityOn(connection, contact));
  if (id) return id;
  if (!account) throw new AppError('ERR_CONTACT_UNREACHABLE', { field: 'whatsappId' });
  throw new AppError('ERR_ACCOUNT_OF_ANOTHER', { field: 'whatsappId', values: { account: account.id } });
}

/** For what no person sends: the address on record, unless the customer only typed it. */
export async function recordedIdentityOn(
  { channel }: Connection,
  contact: Contact,
): Promise<number | undefined> {
  const account = channelOf(channel).accountOf?.(contact);
  if (!account) return undefined;
  const named = identitiesAmong(await listIdentities(contact.id), identityNamesOf({ account }));
  const isOnlyTyped = named.length > 0 && !named.some(({ isVerified }) => isVerified);
  return isOnlyTyped ? undefined : identityFor(contact, account);
}

/**
 * Nothing if the account is another contact's. Writing to an address proves nothing, since it may be mistyped or
 * somebody else's, so a new one is unverified: only an answer to what was written finds the contact by it.
 */
async function identityFor(contact: Contact, account: Account): Promise<number | undefined> {
  const held = (await listIdentities(contact.id)).filter(
    ({ kind, value, address }) => kind === account.channel && value === account.id && address,
  );
  const own = held.find(({ scope }) => scope === account.scope) ?? held[0];
  if (own) return own.id;
  if (await findContactByAddress(contact, { account })) return undefined;
  const address = { account: { ...account, scope: 'addressed' } };
  const state = { isVerified: false, isPrimary: false, address };
  return (await addIdentities(contact, identityNamesOf(address), state))[0]?.id;
}
