import { endOtherSessions, forgetExpiredSessions } from '../auth/index.ts';
import { greetCustomer, planGreeting } from '../bots/index.ts';
import { forgetOldArrivals } from '../channels/index.ts';
import { Company, Plan } from '../companies/index.ts';
import { beforeConnectionRemoved, Connection } from '../connections/index.ts';
import { Contact, contactsMerging } from '../contacts/index.ts';
import type { Job, Routine } from '../jobs/index.ts';
import { expireOutgoing, failMessagesOn, foldMessages, mergeMessagesOf, Message } from '../messages/index.ts';
import { beforeQueueRemoved, Queue } from '../queues/index.ts';
import {
  customerArrived,
  mergeTicketsOf,
  resolveTicketsOn,
  returnTicketsOf,
  takeTicketsOutOf,
  Ticket,
  ticketsFolding,
} from '../tickets/index.ts';
import { passwordChanged, User, userLeaving } from '../users/index.ts';

export const models = [Company, Connection, Contact, Message, Plan, Queue, Ticket, User];

export const timedWork: (Job | Routine)[] = [
  expireOutgoing,
  forgetExpiredSessions,
  forgetOldArrivals,
  greetCustomer,
];

/** Who reacts to what. */
export function plugSteps(): void {
  beforeConnectionRemoved.plug(failMessagesOn);
  beforeConnectionRemoved.plug(resolveTicketsOn);
  beforeQueueRemoved.plug(takeTicketsOutOf);
  contactsMerging.plug(mergeMessagesOf);
  contactsMerging.plug(mergeTicketsOf);
  customerArrived.plug(planGreeting);
  passwordChanged.plug(endOtherSessions);
  ticketsFolding.plug(foldMessages);
  userLeaving.plug(returnTicketsOf);
}
