import { z } from 'zod';
import {
  byId,
  cursor,
  endpoint,
  nullableIdOf,
  pageNumber,
  pageSize,
  queryFlag,
  queryIds,
} from '../endpoint/index.ts';
import { ticket, ticketStatuses } from './ticket.ts';

const ticketFilter = z.object({
  showAll: queryFlag.optional().describe("Include colleagues' open tickets, for those who may see them."),
  queueIds: queryIds.optional().describe('Only these queues, and tickets with no queue.'),
  withUnreadMessages: queryFlag.optional(),
});
export type TicketFilter = z.output<typeof ticketFilter>;

const ticketQuery = ticketFilter.extend({
  status: z.enum(ticketStatuses).optional(),
  cursor: cursor.optional(),
  pageNumber,
  pageSize: pageSize(40),
});
export type TicketQuery = z.output<typeof ticketQuery>;

const ticketChanges = z.object({
  status: z.enum(ticketStatuses).optional(),
  userId: nullableIdOf('user').optional(),
  queueId: nullableIdOf('queue').optional(),
  whatsappId: nullableIdOf('whatsapp').optional(),
});
export type TicketChanges = z.output<typeof ticketChanges>;

const oneTicket = { access: 'tickets:work', params: byId('ticket'), output: ticket } as const;

export const ticketEndpoints = {
  list: endpoint({
    summary: 'List the tickets you may see, last updated first',
    method: 'GET',
    path: '/tickets',
    access: 'tickets:work',
    query: ticketQuery,
    output: z.object({
      tickets: z.array(ticket),
      count: z.int(),
      hasMore: z.boolean(),
      nextCursor: z.string().nullable(),
    }),
  }),
  counts: endpoint({
    summary: 'Count the tickets you may see, by status',
    method: 'GET',
    path: '/tickets/counts',
    access: 'tickets:work',
    query: ticketFilter,
    output: z.record(z.enum(ticketStatuses), z.int()),
  }),
  show: endpoint({ summary: 'Read one ticket', method: 'GET', path: '/tickets/{id}', ...oneTicket }),
  showByUuid: endpoint({
    summary: 'Read one ticket by its uuid',
    method: 'GET',
    path: '/tickets/u/{uuid}',
    ...oneTicket,
    params: z.object({ uuid: z.guid().meta({ 'x-refers-to': 'ticketUuid' }) }),
  }),
  update: endpoint({
    summary: 'Accept or reopen (`open`), return (`pending`), resolve (`closed`) or transfer a ticket',
    method: 'PUT',
    path: '/tickets/{id}',
    ...oneTicket,
    body: ticketChanges,
  }),
  markRead: endpoint({
    summary: "Mark a ticket read. Only its own agent's call has an effect",
    method: 'POST',
    path: '/tickets/{id}/read',
    ...oneTicket,
  }),
};
