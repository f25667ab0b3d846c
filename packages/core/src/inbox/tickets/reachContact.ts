import { channelOf, Connection, connectionFor } from '../../channels/connections/index.ts';
import {
  identityNamesOf,
  listIdentities,
  primaryIdentityIdOf,
  saveAccount,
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

/**
 * The id of the identity by which a connection reaches a contact, or a refusal. An agent who writes to an
 * account that the company has on record, such as an e-mail address, vouches for it.
 */
export async function identityToReach(connection: Connection, contact: Contact): Promise<number> {
  const id = (await recordedIdentityOn(connection, contact)) ?? (await knownIdentityOn(connection, contact));
  if (!id) throw new AppError('ERR_CONTACT_UNREACHABLE', { field: 'whatsappId' });
  return id;
}

async function recordedIdentityOn({ channel }: Connection, contact: Contact): Promise<number | undefined> {
  const account = channelOf(channel).accountOf?.(contact);
  if (!account) return undefined;
  const holder = await findContactByAddress(contact, { account });
  if (holder && holder.id !== contact.id)
    throw new AppError('ERR_ACCOUNT_OF_ANOTHER', { field: 'whatsappId', values: { account: account.id } });
  const [identity] = await saveAccount(contact, {
    held: await listIdentities(contact.id),
    names: identityNamesOf({ account }),
    address: { account },
    becomesPrimary: false,
  });
  return identity?.id;
}
