import { z } from 'zod';
import { cursor, endpoint, idOf, pageNumber, pageSize, queryIds } from '../../infra/endpoint/index.ts';
import { tagLabel } from '../tags/index.ts';
import { ticket, ticketPage } from '../tickets/index.ts';

const laneQuery = z.object({
  queueIds: queryIds.optional(),
  lane: z
    .union([idOf('tag'), z.literal('none')])
    .optional()
    .describe("A lane's tag, or `none` for the tickets in no lane. Without it, all lanes together."),
  cursor: cursor.optional(),
  pageNumber,
  pageSize: pageSize(40),
});
export type LaneQuery = z.output<typeof laneQuery>;

const ticketId = idOf('ticket');

export const kanbanEndpoints = {
  lanes: endpoint({
    summary: "List the kanban's lanes, oldest first",
    method: 'GET',
    path: '/tags/kanban',
    access: 'tickets.read',
    planFlag: 'useKanban',
    output: z.object({ lista: z.array(tagLabel) }),
  }),
  cards: endpoint({
    summary: 'List the unclosed tickets you may see, last updated first',
    method: 'GET',
    path: '/ticket/kanban',
    access: 'tickets.read',
    planFlag: 'useKanban',
    query: laneQuery,
    output: ticketPage,
  }),
  addTag: endpoint({
    summary: "Add a tag to a ticket. A lane's tag takes the place of any other lane's",
    method: 'PUT',
    path: '/ticket-tags/{ticketId}/{tagId}',
    access: 'tickets.manage',
    params: z.object({ ticketId, tagId: idOf('tag') }),
    output: ticket,
  }),
  leaveLanes: endpoint({
    summary: 'Take a ticket out of its lane, keeping its other tags',
    method: 'DELETE',
    path: '/ticket-tags/{ticketId}',
    access: 'tickets.manage',
    params: z.object({ ticketId }),
    output: ticket,
  }),
  setTags: endpoint({
    summary: "Replace a ticket's tags",
    method: 'POST',
    path: '/tags/sync',
    access: 'tickets.manage',
    body: z.object({ ticketId, tags: z.array(z.object({ id: idOf('tag') })).max(100) }),
    output: ticket,
  }),
};
