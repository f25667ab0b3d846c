import { PRESENCE_SECONDS, type Activity, type Presence } from '@balcao/contracts';
import type { UserActor } from '../access/index.ts';
import type { Address, Source } from '../channels/index.ts';
import { findContact, findContactByAddress } from '../contacts/index.ts';
import { publish, redis, redisName, room, signal } from '../live/index.ts';
import { now, SECOND } from '../runtime/index.ts';
import { audienceOf, showTicket, Ticket, unclosed, type TicketView } from '../tickets/index.ts';
import { User } from '../users/index.ts';

interface Sighting {
  presence: Presence;
  until: number;
}

/** Gives the colleagues who are in the ticket too. None of it is worth keeping: it lives in Redis alone. */
export async function tellPresence(
  actor: UserActor,
  ticketId: number,
  activity: Activity,
): Promise<Presence[]> {
  const ticket = await showTicket(actor, { id: ticketId });
  const { id, name } = await User.findByPk(actor.userId, { attributes: ['id', 'name'], rejectOnEmpty: true });
  const presence = { ticketId, user: { id, name }, activity };
  publish('presence', { ...audienceOf(ticket), except: [room.user(id)] }, { action: 'update', ...presence });
  await tellCustomer(actor, ticket, activity);

  const key = redisName(`presence:${ticketId}`);
  const time = now().getTime();
  const until = time + (activity === 'gone' ? 0 : PRESENCE_SECONDS.viewing * SECOND);
  // Typing is over too soon to be worth telling a newcomer.
  const sighting: Sighting = { presence: { ...presence, activity: 'viewing' }, until };
  const [, , sightings] = await Promise.all([
    redis().hset(key, id, JSON.stringify(sighting)),
    redis().expire(key, PRESENCE_SECONDS.viewing),
    redis().hvals(key),
  ]).catch(() => [0, 0, []] as const);
  return sightings
    .map((text) => JSON.parse(text) as Sighting)
    .filter((other) => other.until > time && other.presence.user?.id !== id)
    .map((other) => other.presence);
}

export async function tellCustomerActivity(
  source: Source,
  address: Address,
  activity: Activity,
): Promise<void> {
  const contact = await findContactByAddress(source, address);
  const ticket =
    contact &&
    (await Ticket.findOne({
      where: { contactId: contact.id, connectionId: source.connectionId, ...unclosed },
    }));
  if (ticket)
    publish('presence', audienceOf(ticket), { action: 'update', ticketId: ticket.id, user: null, activity });
}

/** A colleague who only looks stays unseen. */
async function tellCustomer(actor: UserActor, ticket: TicketView, activity: Activity): Promise<void> {
  const isWriting = activity === 'typing' || activity === 'recording';
  if (ticket.status === 'closed' || !ticket.whatsappId || !(isWriting || ticket.userId === actor.userId))
    return;
  const { address } = await findContact(actor, ticket.contactId);
  if (address) signal('agentActive', { connectionId: ticket.whatsappId, address, activity });
}
