import { z } from 'zod';
import { endpoint } from '../../infra/endpoint/index.ts';

/** The inbox calls it, so it is kept apart from the schemas of flows, which would slow the first load. */
export const listFlowsForAgents = endpoint({
  summary: 'List the flows that agents can start',
  method: 'GET',
  path: '/flows/for-agents',
  access: 'messages.send',
  output: z.array(z.object({ id: z.int(), name: z.string() })),
});
