import { canSeeTicket, type Recipient } from '@balcao/contracts';
import {
  abilitiesOf,
  assertMayUse,
  connectionFor,
  type Connection,
} from '../../channels/connections/index.ts';
import {
  addUnmatchedContact,
  lockContact,
  matchContact,
  type Contact,
} from '../../contacts/records/index.ts';
import {
  connectionsReaching,
  heldBy,
  ticketForOutbound,
  usualConnectionTo,
  type Ticket,
} from '../../inbox/tickets/index.ts';
import { authorize, withMakersSight, type UserActor } from '../../infra/access/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { readRecipient } from './readRecipient.ts';

/** The locked ticket in which a recipient is written to. Call it in `inTurnToMatch`. A `thread` begins one, where there are any. */
export async function reachRecipient(
  actor: UserActor,
  recipient: Recipient,
  thread?: string,
): Promise<Ticket> {
  const contact = await lockRecipient(actor, recipient);
  if (contact.isBlocked) throw new AppError('ERR_CONTACT_BLOCKED');
  const connection = await connectionTo(actor, contact, recipient.whatsappId);
  assertMayUse(actor, connection);

  const isSeen = (ticket: Ticket) => canSeeTicket(withMakersSight(actor), ticket);
  const inThread = abilitiesOf(connection.channel).threads ? { thread: thread ?? '' } : {};
  const ticket = await ticketForOutbound(actor, contact, connection.id, { ...inThread, isUsable: isSeen });
  if (ticket.status !== 'closed' && !isSeen(ticket)) throw await heldBy(ticket);
  if (!ticket.identityId && !(contact.number && abilitiesOf(connection.channel).numbers))
    throw new AppError('ERR_CONTACT_UNREACHABLE', { field: 'whatsappId' });
  return ticket;
}

async function lockRecipient(actor: UserActor, recipient: Recipient): Promise<Contact> {
  const { contactId, externalId, email, name } = recipient;
  if (contactId) return lockContact(actor, contactId);
  const number = recipient.number && (await readRecipient(actor, recipient.number));
  const { contact, hasNumber } = await matchContact(actor, { externalId, number, email });
  // The message would go to another number than the one that was given.
  if (contact && number && !hasNumber)
    throw new AppError('ERR_CONTACT_HAS_OTHER_NUMBER', { field: 'number' });
  if (contact) return contact;
  // A key makes contacts as a connection's token does.
  if (!actor.key) authorize(actor, 'contacts.manage');
  return addUnmatchedContact(actor, { externalId, number, email, name });
}

async function connectionTo(actor: UserActor, contact: Contact, named?: number): Promise<Connection> {
  if (named) return connectionFor(actor, named);
  const [only, other] = contact.number ? [] : await connectionsReaching(actor, contact.id);
  return only && !other ? connectionFor(actor, only) : usualConnectionTo(actor, contact.id);
}
