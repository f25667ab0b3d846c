import { channelsWith } from '../../channels/connections/index.ts';
import type { Address } from '../../channels/transport/index.ts';
import {
  primaryIdentityIdOf,
  type Identity,
  type PrimaryIdentityChange,
} from '../../contacts/identities/index.ts';
import { prepared, query, queryOne, sql, type Sql } from '../../infra/database/index.ts';
import type { Ticket } from './Ticket.ts';

const isNumber = (connectionId: Sql): Sql =>
  sql`${connectionId} IN (SELECT id FROM connections WHERE id = ${connectionId} AND channel = ANY(${channelsWith('numbers')}))`;

/** The id of the identity that a new ticket answers: the contact's WhatsApp or, elsewhere, the account that last wrote there. */
export const identityIdOn = (connectionId: Sql, contactId: Sql): Sql => sql`
  CASE WHEN ${isNumber(connectionId)} THEN ${primaryIdentityIdOf(contactId)} ELSE (
    SELECT identity_id FROM tickets AS earlier
    WHERE earlier.contact_id = ${contactId} AND earlier.connection_id = ${connectionId}
      AND identity_id IN (SELECT id FROM identities WHERE identities.contact_id = earlier.contact_id AND is_verified)
    ORDER BY last_message_at DESC NULLS LAST, id DESC LIMIT 1) END`;

/** Where a ticket's messages go. Null until the channel has confirmed it. */
export const addressOfTicketId = (ticketId: Sql): Sql => sql`(
  SELECT address FROM tickets
    JOIN identities ON (identities.contact_id, identities.id) = (tickets.contact_id, identity_id)
  WHERE tickets.id = ${ticketId})`;

export const addressOfTicket = async (ticketId: number): Promise<Address | null> =>
  (
    await queryOne<{ address: Address | null }>(
      prepared(sql`SELECT ${addressOfTicketId(sql`${ticketId}`)} AS address`),
    )
  ).address;

/** A locked ticket answers the account that last wrote in it. Takes that account's identities. */
export async function replyToSender(ticket: Ticket, identities: Identity[]): Promise<void> {
  const [first] = identities;
  if (first && !identities.some(({ id }) => id === ticket.identityId))
    await ticket.update({ identityId: first.id }, { silent: true });
}

/** A conversation under way on another connection stays with the account that it is with, unless a merge has made two into one. */
export async function followPrimaryIdentity({
  contactId,
  formerIds,
  isMerge = false,
  connectionId,
}: PrimaryIdentityChange): Promise<void> {
  await query(sql`
    UPDATE tickets SET identity_id = ${primaryIdentityIdOf(sql`${contactId}`)}
    WHERE contact_id = ${contactId}
      AND ((identity_id IS NULL AND ${isNumber(sql`connection_id`)}) OR (identity_id = ANY(${formerIds}) AND (${isMerge} OR status = 'closed' OR connection_id = ${connectionId})))`);
}
