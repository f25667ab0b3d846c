import { z } from 'zod';
import { queueLabel } from '../../accounts/queues/index.ts';
import { endpoint, idOf, instant } from '../../infra/endpoint/index.ts';

const backlog = {
  oldestWaitSince: instant.nullable().describe('Of the customer who has waited longest for an answer.'),
  late: z.int().describe('Tickets past a target.'),
};

const waitingLine = z.object({ waiting: z.int(), ...backlog });

const wall = z.object({
  agents: z.array(
    z.object({
      id: z.int(),
      name: z.string(),
      status: z.enum(['online', 'away', 'offline']),
      openTickets: z.int(),
      unanswered: z.int().describe('Of those, how many await a reply.'),
      ...backlog,
    }),
  ),
  queues: z.array(queueLabel.extend(waitingLine.shape)),
  unqueued: waitingLine,
});
export type WallResult = z.input<typeof wall>;

const wallQuery = z.object({
  userId: idOf('user').optional().describe('Only this agent, and their queues.'),
  storeId: idOf('store').optional(),
});
export type WallQuery = z.output<typeof wallQuery>;

export const supervisionEndpoints = {
  show: endpoint({
    summary:
      "Read each agent's load and each queue's backlog, of the tickets that you may see. Snoozed ones are left out",
    method: 'GET',
    path: '/supervision',
    access: 'supervision.read',
    query: wallQuery,
    output: wall,
  }),
};
