import { timelineKinds, type TicketPlace, type TimelineKind } from '@balcao/contracts';
import { Contact } from '../../contacts/records/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { defineEvent, type EventType } from '../../infra/events/index.ts';
import { Ticket } from './Ticket.ts';

export interface TicketChange {
  actor: Actor;
  /** Locked, and standing where the change left it. */
  ticket: Ticket;
  /** Where it stood, if the change moved it. */
  before?: TicketPlace;
  /** Of its entry in the timeline. */
  entryId: number;
  kind: TimelineKind;
  text: string;
  at: Date;
}

export const idsOfTicket = ({ id, contactId }: Pick<Ticket, 'id' | 'contactId'>) => ({
  ticketId: id,
  contactId,
});

const placeIn = ({ status, userId, queueId }: TicketPlace) => ({ status, userId, queueId });

const changeEvent = (kind: TimelineKind) =>
  defineEvent(`ticket.${kind}`, ({ ticket, before }: TicketChange) => ({
    ...idsOfTicket(ticket),
    ...placeIn(ticket),
    before: before && placeIn(before),
  }));

/** One for each kind of entry in a ticket's timeline. */
export const ticketEvents = Object.fromEntries(
  timelineKinds.map((kind) => [kind, changeEvent(kind)]),
) as Record<TimelineKind, EventType<TicketChange>>;
export const anyTicketChange = Object.values(ticketEvents);

export interface TicketOpening {
  ticket: Ticket;
  contact: Contact;
  /** The customer's last ticket on this connection. */
  previous: Ticket | null;
  /** The customer wrote again soon after a closure, and is treated as never having left. */
  isReturning: boolean;
}

export const ticketOpenedByCustomer = defineEvent('ticket.openedByCustomer', ({ ticket }: TicketOpening) =>
  idsOfTicket(ticket),
);

export const ticketRead = defineEvent('ticket.read', (ticket: Ticket) => idsOfTicket(ticket));

export interface AgentReply {
  ticket: Ticket;
  at: Date;
}

export const agentReplied = defineEvent('ticket.agentReplied', ({ ticket }: AgentReply) =>
  idsOfTicket(ticket),
);
