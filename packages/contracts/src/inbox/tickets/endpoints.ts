import { z } from 'zod';
import { fullContact } from '../../contacts/records/index.ts';
import {
  byId,
  changeCursor,
  changePage,
  changeQuery,
  confirmation,
  cursor,
  emailAddress,
  endpoint,
  idOf,
  nullableIdOf,
  orJson,
  pageNumber,
  pageSize,
  queryFlag,
  queryIds,
  searchParam,
} from '../../infra/endpoint/index.ts';
import { filterOn } from '../../infra/filters/index.ts';
import { ticket, ticketSorts, ticketStatuses } from './ticket.ts';
import { ticketFields } from './ticketFields.ts';

const day = z.iso.date().regex(/^[12]/);

const ticketFilter = z.object({
  showAll: queryFlag.optional().describe("Include colleagues' open tickets, for those who may see them."),
  queueIds: queryIds.optional().describe('Only these queues, and tickets with no queue.'),
  withUnreadMessages: queryFlag.optional(),
  tags: queryIds.optional().describe('Only tickets that have all of these.'),
  users: queryIds.optional(),
  date: day.optional().describe("Created on this day, in the company's time zone."),
  updatedAt: day.optional().describe('Last updated on this day.'),
  filter: orJson(filterOn(ticketFields)).optional(),
});
export type TicketFilter = z.output<typeof ticketFilter>;

const ticketQuery = ticketFilter.extend({
  status: z.enum(ticketStatuses).optional(),
  snoozed: queryFlag
    .optional()
    .describe('Only snoozed tickets, or none of them. By default a `status` leaves them out.'),
  contactId: idOf('contact').optional(),
  searchParam: searchParam.describe(
    "Its words in any order: in names, numbers, protocol numbers, subjects, messages, documents' names and notes.",
  ),
  sort: z.enum(ticketSorts).default('recent'),
  ...changeQuery.shape,
  cursor: z.union([cursor, changeCursor]).optional(),
  pageNumber,
  pageSize: pageSize(40),
});
export type TicketQuery = z.output<typeof ticketQuery>;

export const ticketChanges = z.object({
  status: z.enum(ticketStatuses).optional(),
  userId: nullableIdOf('user').optional(),
  queueId: nullableIdOf('queue').optional(),
  whatsappId: nullableIdOf('whatsapp').optional(),
  closingReasonId: nullableIdOf('closingReason').optional(),
  note: z
    .string()
    .trim()
    .max(2000)
    .optional()
    .describe('With a transfer: for whoever gets the ticket. The customer never sees it.'),
  useIntegration: z
    .boolean()
    .optional()
    .describe('False stops the prompt or integration of a pending ticket.'),
  promptId: nullableIdOf('prompt').optional(),
  integrationId: nullableIdOf('queueIntegration').optional(),
});
export type TicketChanges = z.output<typeof ticketChanges>;

export const snoozing = z.object({ until: z.iso.datetime({ offset: true }).regex(/^[12]/).nullish() });

export const MOST_CC = 20;

export const threadChanges = z
  .object({ subject: z.string().trim().max(255), cc: z.array(emailAddress).max(MOST_CC) })
  .partial();
export type ThreadChanges = z.output<typeof threadChanges>;

const ticketDraft = ticketChanges.pick({ userId: true, queueId: true, whatsappId: true }).extend({
  ...threadChanges.shape,
  contactId: idOf('contact'),
  status: z.enum(['open', 'pending']).default('open'),
});
export type TicketDraft = z.output<typeof ticketDraft>;

/** A ticket in a list. A search says which message matched, unless it was the name or number. */
const listedTicket = ticket.extend({
  match: z
    .object({
      messageId: z.int(),
      excerpt: z.string(),
      earlierIds: z.array(z.int()).optional().describe('Up to 49 more that match, newest first.'),
    })
    .nullish(),
  matchingNote: z.string().nullish(),
});
export type ListedTicket = z.output<typeof listedTicket>;

/** Its screen, opened at what a search found. */
export function addressOfMatch({ uuid, match }: ListedTicket): string {
  const earlier = match?.earlierIds ? `&earlier=${match.earlierIds.join('-')}` : '';
  return `/tickets/${uuid}${match ? `?message=${match.messageId}${earlier}` : ''}`;
}

export const ticketPage = z.object({
  ...changePage.shape,
  tickets: z.array(listedTicket),
  count: z.int(),
  isCountPartial: z
    .boolean()
    .optional()
    .describe('A search for a common word stops counting once it has a page.'),
  hasMore: z.boolean(),
  nextCursor: z.string().nullable(),
});

const ticketWithContact = ticket.extend({ contact: fullContact });

const oneTicket = { access: 'tickets.read', params: byId('ticket'), output: ticket } as const;

export const ticketEndpoints = {
  list: endpoint({
    summary: 'List the tickets you may see, last updated first',
    method: 'GET',
    path: '/tickets',
    access: 'tickets.read',
    query: ticketQuery,
    output: ticketPage,
  }),
  counts: endpoint({
    summary: 'Count the tickets you may see, by status. Snoozed ones count apart',
    method: 'GET',
    path: '/tickets/counts',
    access: 'tickets.read',
    query: ticketFilter,
    output: z.record(z.enum([...ticketStatuses, 'snoozed']), z.int()),
  }),
  show: endpoint({
    summary: 'Read one ticket',
    method: 'GET',
    path: '/tickets/{id}',
    ...oneTicket,
    output: ticketWithContact,
  }),
  showByUuid: endpoint({
    summary: 'Read one ticket by its uuid',
    method: 'GET',
    path: '/tickets/u/{uuid}',
    ...oneTicket,
    output: ticketWithContact,
    params: z.object({ uuid: z.guid().meta({ 'x-refers-to': 'ticketUuid' }) }),
  }),
  update: endpoint({
    summary:
      'Accept or reopen (`open`), return (`pending`), resolve (`closed`) or transfer a ticket. Accepting takes `messages.send`, and the others `tickets.manage`',
    method: 'PUT',
    path: '/tickets/{id}',
    ...oneTicket,
    body: ticketChanges,
  }),
  create: endpoint({
    summary: 'Start a conversation with a contact. On WhatsApp, their number is checked',
    method: 'POST',
    path: '/tickets',
    access: 'tickets.manage',
    runsOutsideTransaction: true,
    body: ticketDraft,
    output: ticket,
  }),
  changeThread: endpoint({
    summary: 'Change the subject of a ticket on a channel with threads, or who gets copies of its replies',
    method: 'PUT',
    path: '/tickets/{id}/thread',
    ...oneTicket,
    access: 'messages.send',
    body: threadChanges,
  }),
  connections: endpoint({
    summary: 'List the connections on which a conversation with a contact can be started',
    method: 'GET',
    path: '/contacts/{id}/connections',
    access: 'tickets.manage',
    params: byId('contact'),
    output: z.object({
      whatsappIds: z.array(z.int()),
      ways: z.array(
        z.object({
          whatsappId: z.int(),
          recipient: z.string().describe('The number, address or user name there. Empty if it is hidden.'),
          ticketUuid: z
            .string()
            .nullable()
            .describe('A ticket under way there that rules out another, if you may see it.'),
        }),
      ),
    }),
  }),
  remove: endpoint({
    summary: 'Delete a ticket with its messages',
    method: 'DELETE',
    path: '/tickets/{id}',
    access: 'tickets.delete',
    params: byId('ticket'),
    output: confirmation,
  }),
  snooze: endpoint({
    summary: "Set a ticket aside until the customer's next message or, if that comes first, until a time",
    method: 'PUT',
    path: '/tickets/{id}/snooze',
    ...oneTicket,
    access: 'tickets.manage',
    body: snoozing,
  }),
  wake: endpoint({
    summary: 'End a snooze',
    method: 'DELETE',
    path: '/tickets/{id}/snooze',
    ...oneTicket,
    access: 'tickets.manage',
  }),
  markRead: endpoint({
    summary: "Mark a ticket read. Only its own agent's call has an effect",
    method: 'POST',
    path: '/tickets/{id}/read',
    ...oneTicket,
  }),
};
