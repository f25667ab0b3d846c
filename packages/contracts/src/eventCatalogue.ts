// What can happen, and what is kept of it. Events hold ids and states, and never what somebody wrote.
import { z } from 'zod';
import { targetKinds, ticketStatuses } from './inbox/tickets/index.ts';

/** A person, a customer or a timer; a bot; one of the company's rules; or the import of what happened earlier. */
export type EventCause = 'live' | 'bot' | 'rule' | 'import';

const ofContact = z.object({ contactId: z.int() });
const ofTicket = ofContact.extend({ ticketId: z.int() });
const ofMessage = ofTicket.extend({ messageId: z.int() });
const ofConnection = z.object({ connectionId: z.int() });

const place = z.object({
  status: z.enum(ticketStatuses),
  userId: z.int().nullable(),
  queueId: z.int().nullable(),
});
const ofTicketChange = ofTicket.extend({ ...place.shape, before: place.optional() });

const ofDeal = z.object({ dealId: z.int(), contactId: z.int().nullable(), stageId: z.int() });
const ofCharge = z.object({ chargeId: z.int(), dealId: z.int(), contactId: z.int().nullable() });

export const eventCatalogue = {
  'bot.asked': ofTicket.describe('The bot has a question for its AI or flow.'),
  'charge.cancelled': ofCharge.describe('It was withdrawn before it was paid.'),
  'charge.created': ofCharge.describe('Its code was sent to the customer.'),
  'charge.expired': ofCharge.describe('Its time ran out.'),
  'charge.paid': ofCharge.describe('Its whole value arrived.'),
  'charge.refunded': ofCharge.describe('Some or all of its money went back.'),
  'company.hoursChanged': z
    .object({})
    .describe('Something that decides when it or a queue is open has changed.'),
  'connection.historyOffered': ofConnection
    .extend({ fileId: z.int() })
    .describe('The phone has a file of its history ready.'),
  'connection.status': ofConnection.extend({ status: z.string() }).describe('It went up or down.'),
  'contact.marketingChosen': ofContact
    .extend({ refusesMarketing: z.boolean() })
    .describe('In WhatsApp, the customer stopped or resumed offers.'),
  'deal.created': ofDeal.describe('A sale began.'),
  'deal.lost': ofDeal.describe('It was given up.'),
  'deal.moved': ofDeal.describe('It went to another stage.'),
  'deal.reopened': ofDeal.describe('It was won or lost, and is open again.'),
  'deal.won': ofDeal.describe('It was sold.'),
  'message.discarded': ofMessage.describe(
    'It was removed, having never left, or to make way for a better copy.',
  ),
  'message.received': ofMessage
    .extend({ isUndecrypted: z.literal(true).optional() })
    .describe('A customer wrote.'),
  'message.sent': ofMessage.describe('The company wrote, here or on its phone.'),
  'message.status': ofMessage.extend({ ack: z.int() }).describe('It took a step in its delivery, or failed.'),
  'message.updated': ofMessage
    .extend({ isDecrypted: z.literal(true).optional() })
    .describe('It was edited, deleted, reacted to or decrypted, or its file came.'),
  'notification.created': z
    .object({ notificationId: z.int(), userId: z.int() })
    .describe('A user was told of something.'),
  'ticket.accepted': ofTicketChange.describe('An agent took it.'),
  'ticket.agentReplied': ofTicket.describe('A person answered a customer who was waiting.'),
  'ticket.botFailed': ofTicketChange.describe('Its bot could not go on.'),
  'ticket.charge': ofTicketChange.describe('Its thread told of a charge.'),
  'ticket.closed': ofTicketChange.describe('It was resolved.'),
  'ticket.flow': ofTicketChange.describe('A flow began in it.'),
  'ticket.merged': ofTicketChange.describe('Another ticket of the same customer was merged into it.'),
  'ticket.note': ofTicketChange.describe('A colleague wrote a note.'),
  'ticket.openedByCustomer': ofTicket.describe("A customer's message opened it."),
  'ticket.queued': ofTicketChange.describe('It began to wait.'),
  'ticket.rated': ofTicketChange.describe('The customer gave a score.'),
  'ticket.read': ofTicket.describe('Its agent read what the customer wrote.'),
  'ticket.reopened': ofTicketChange.describe('It was resolved, and is open again.'),
  'ticket.returned': ofTicketChange.describe('It went back to its queue.'),
  'ticket.rule': ofTicketChange.describe('A rule fired for it.'),
  'ticket.sequence': ofTicketChange.describe('A sequence began or stopped for its contact.'),
  'ticket.snoozed': ofTicketChange.describe('It was put aside until later.'),
  'ticket.targetMissed': ofTicket
    .extend({ target: z.enum(targetKinds) })
    .describe("It missed one of its queue's targets."),
  'ticket.transferred': ofTicketChange.describe('It went to another agent, queue or connection.'),
  'ticket.woke': ofTicketChange.describe('Its snooze ended.'),
  'user.accessRenewed': z
    .object({ userId: z.int() })
    .describe('A user has a new password, or is enabled again.'),
};

export type EventName = keyof typeof eventCatalogue;
export type EventData<Name extends EventName> = z.output<(typeof eventCatalogue)[Name]>;
