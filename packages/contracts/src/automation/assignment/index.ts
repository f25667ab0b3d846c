import { z } from 'zod';
import { endpoint } from '../../infra/endpoint/index.ts';

const availability = z.object({ isAway: z.boolean() });

const named = z.array(z.object({ id: z.int(), name: z.string() }));

export const assignmentEndpoints = {
  listUnstaffed: endpoint({
    summary: 'List the queues, and the connections with no queue, whose customers no agent would see',
    method: 'GET',
    path: '/unstaffed',
    access: 'queues.manage',
    output: z.object({ queues: named, connections: named }),
  }),
  setAvailability: endpoint({
    summary: 'Say that you are away, so that no ticket is assigned to you, or that you are back',
    method: 'PUT',
    path: '/availability',
    access: 'account.use',
    body: availability,
    output: availability,
  }),
};
