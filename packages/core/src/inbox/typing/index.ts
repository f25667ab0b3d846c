import { PRESENCE_SECONDS, type Activity, type Presence } from '@balcao/contracts';
import { User } from '../../accounts/users/index.ts';
import type { Address, Source } from '../../channels/transport/index.ts';
import { findContactByAddress } from '../../contacts/records/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { publish, redis, redisName, room, signal } from '../../infra/realtime/index.ts';
import { now, SECOND } from '../../infra/runtime/index.ts';
import { addressOfTicket, assertSees, audienceOf, findTicket, Ticket, unclosed } from '../tickets/index.ts';

interface StoredPresence {
  presence: Presence;
  until: number;
}

const keyOf = (ticketId: number) => redisName(`presence:${ticketId}`);

/** Gives the colleagues who are in the ticket too. None of it is worth keeping: it lives in Redis alone. */
export async function publishAgentActivity(
  actor: UserActor,
  ticketId: number,
  activity: Activity,
): Promise<Presence[]> {
  if (activity === 'gone') return leave(actor, ticketId).then(() => []);
  const ticket = await findTicket(actor, ticketId);
  assertSees(actor, ticket);
  const presence = await announce(actor, ticket, activity);

  const key = keyOf(ticketId);
  const time = now().getTime();
  // Typing is over too soon to be worth telling a newcomer.
  const stored: StoredPresence = {
    presence: { ...presence, activity: 'viewing' },
    until: time + PRESENCE_SECONDS.viewing * SECOND,
  };
  const [, , everyone] = await Promise.all([
    redis().hset(key, actor.userId, JSON.stringify(stored)),
    redis().expire(key, PRESENCE_SECONDS.viewing),
    redis().hvals(key),
  ]).catch(() => [0, 0, []] as const);
  return everyone
    .map((text) => JSON.parse(text) as StoredPresence)
    .filter((other) => other.until > time && other.presence.user?.id !== actor.userId)
    .map((other) => other.presence);
}

export async function publishCustomerActivity(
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

/** Whoever was there may leave, though the ticket has since been deleted or has gone out of their sight. */
async function leave(actor: UserActor, ticketId: number): Promise<void> {
  const wasThere = await redis()
    .hdel(keyOf(ticketId), String(actor.userId))
    .catch(() => 0);
  const ticket = wasThere > 0 && (await Ticket.findByPk(ticketId));
  if (ticket) await announce(actor, ticket, 'gone');
}

async function announce(actor: UserActor, ticket: Ticket, activity: Activity): Promise<Presence> {
  const { id, name } = await User.findByPk(actor.userId, { attributes: ['id', 'name'], rejectOnEmpty: true });
  const presence = { ticketId: ticket.id, user: { id, name }, activity };
  publish('presence', { ...audienceOf(ticket), except: [room.user(id)] }, { action: 'update', ...presence });

  // A colleague who only looks stays unseen by the customer.
  const isShown = activity !== 'viewing' || ticket.userId === id;
  if (isShown && ticket.status !== 'closed' && ticket.connectionId) {
    const address = await addressOfTicket(ticket.id);
    if (address) signal('agentActive', { connectionId: ticket.connectionId, address, activity });
  }
  return presence;
}
