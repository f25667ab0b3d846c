import { z } from 'zod';
import { clearableInteger, endpoint } from '../endpoint/index.ts';

export const assignments = ['off', 'inTurn', 'leastBusy'] as const;
export type Assignment = (typeof assignments)[number];

/** How a queue hands its waiting tickets to agents. */
export const queueAssignment = {
  record: z.object({
    assignment: z.enum(assignments),
    ticketsPerAgent: z.int().nullable().describe('An agent with this many open tickets is given no more.'),
    prefersLastAgent: z.boolean(),
  }),
  draft: z
    .object({
      assignment: z.enum(assignments),
      ticketsPerAgent: clearableInteger(1, 1000),
      prefersLastAgent: z.boolean(),
    })
    .partial(),
};

const availability = z.object({ isAway: z.boolean() });

export const assignmentEndpoints = {
  setAvailability: endpoint({
    summary: 'Say that you are away, so that no ticket is assigned to you, or that you are back',
    method: 'PUT',
    path: '/availability',
    access: 'tickets:work',
    body: availability,
    output: availability,
  }),
};
