import { randomUUID } from 'node:crypto';
import type { TimelineKind } from '@balcao/contracts';
import { abilitiesOf, connectionService } from '../../channels/connections/index.ts';
import { findContact } from '../../contacts/records/index.ts';
import { personIdOf, type Actor } from '../../infra/access/index.ts';
import type { FieldsOf } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { extensionPoint, now } from '../../infra/runtime/index.ts';
import { lockUnclosedTicket } from './findTickets.ts';
import { identityToReach } from './reachContact.ts';
import { saveTicket } from './saveTicket.ts';
import { awake } from './snooze.ts';
import type { Ticket } from './Ticket.ts';
import { addressOfTicket } from './ticketIdentity.ts';
import { viewTicket, type TicketView } from './ticketView.ts';
import { recordTicketEvent } from './timeline.ts';

// Each of these takes a locked ticket, and changes nothing when it is repeated.

export interface Destination {
  userId: number | null;
  queueId: number | null;
  connectionId: number | null;
}

/** A transfer is about to make the ticket answer another of its contact's accounts. */
export const beforeTicketReaddressed = extensionPoint<Ticket>();

export function resolveTicket(actor: Actor, ticket: Ticket, reason?: string): Promise<TicketView> {
  if (ticket.status === 'closed') return viewTicket(ticket.id);
  const userId = ticket.userId ?? personIdOf(actor) ?? null;
  return move(
    actor,
    ticket,
    'closed',
    { status: 'closed', closedAt: now(), unreadMessages: 0, waitingSince: null, userId },
    reason,
  );
}

/** Puts the ticket in an agent's hands or, with no agent, in line. */
export async function routeTicket(
  actor: Actor,
  ticket: Ticket,
  given: Partial<Destination>,
  note?: string,
): Promise<TicketView> {
  const { userId = ticket.userId, queueId = ticket.queueId, connectionId = ticket.connectionId } = given;
  const status = userId === null ? 'pending' : 'open';
  const isElsewhere = queueId !== ticket.queueId || connectionId !== ticket.connectionId;
  if (status === ticket.status && userId === ticket.userId && !isElsewhere) return viewTicket(ticket.id);

  if (connectionId === null) throw new AppError('ERR_WAPP_DELETED');
  const threading = await threadAfterMove(actor, ticket, connectionId);
  const rival = await lockUnclosedTicket({
    contactId: ticket.contactId,
    connectionId,
    thread: threading.thread,
  });
  if (rival && rival.id !== ticket.id) throw await heldBy(rival);

  const kind = kindOfMove(actor, ticket, userId, isElsewhere);
  const origin = ticket.origin === 'customer' ? 'customer' : 'agent';
  const identityId = await identityAfterMove(actor, ticket, connectionId);
  if (identityId !== ticket.identityId) await beforeTicketReaddressed.run(ticket);
  const place = { status, userId, queueId, connectionId, identityId } as const;
  return move(actor, ticket, kind, { ...place, ...threading, origin, closedAt: null }, note);
}

async function threadAfterMove(actor: Actor, { thread, connectionId: former }: Ticket, connectionId: number) {
  if (connectionId === former) return { thread };
  const { threads } = abilitiesOf((await connectionService.find(actor, connectionId)).channel);
  return threads ? { thread: thread || randomUUID() } : { thread: '', cc: [], barsBots: false };
}

/** Between numbers, a ticket goes on answering the same WhatsApp account. */
async function identityAfterMove(actor: Actor, ticket: Ticket, connectionId: number): Promise<number | null> {
  if (connectionId === ticket.connectionId) return ticket.identityId;
  const connection = await connectionService.find(actor, connectionId);
  const { account } = (await addressOfTicket(ticket.id)) ?? {};
  if (!account && ticket.identityId && abilitiesOf(connection.channel).numbers) return ticket.identityId;
  return identityToReach(connection, await findContact(actor, ticket.contactId));
}

/** The refusal that says who has the contact's ticket. */
export async function heldBy(ticket: Ticket): Promise<AppError> {
  const { userId, user, queue, uuid } = await viewTicket(ticket.id);
  const details = {
    userId,
    user: user && { name: user.name },
    queue: queue && { name: queue.name },
    ticketUuid: uuid,
  };
  return new AppError('ERR_OTHER_OPEN_TICKET', { details });
}

function kindOfMove(actor: Actor, ticket: Ticket, userId: number | null, isElsewhere: boolean): TimelineKind {
  if (ticket.status === 'closed') return 'reopened';
  if (ticket.status === 'pending' && userId === actor.userId) return 'accepted';
  return userId === null && !isElsewhere ? 'returned' : 'transferred';
}

async function move(
  actor: Actor,
  ticket: Ticket,
  kind: TimelineKind,
  changes: FieldsOf<Ticket>,
  text?: string,
) {
  const { status, userId, queueId, connectionId } = ticket;
  const view = await saveTicket(ticket, { ...changes, ...awake });
  await recordTicketEvent(actor, ticket, kind, text, { before: { status, userId, queueId, connectionId } });
  // Those who follow the turn may have written in the ticket, or moved it on.
  return view.revision === ticket.revision ? view : viewTicket(ticket.id);
}
