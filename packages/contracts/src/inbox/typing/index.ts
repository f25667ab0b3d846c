import { z } from 'zod';
import { byId, endpoint } from '../../infra/endpoint/index.ts';

/** Seconds for which an activity holds unless it is told again. */
export const PRESENCE_SECONDS = { viewing: 45, typing: 8, recording: 8 } as const;

const activity = z.enum(['viewing', 'typing', 'recording', 'gone']);
export type Activity = z.output<typeof activity>;

const presence = z
  .object({
    ticketId: z.int(),
    user: z.object({ id: z.int(), name: z.string() }).nullable().describe('Null for the customer.'),
    activity,
  })
  .meta({ id: 'Presence' });
export type Presence = z.output<typeof presence>;

export const presenceEvent = presence.extend({ action: z.literal('update') });

export const presenceEndpoints = {
  tell: endpoint({
    summary:
      'Tell colleagues what you are doing in a ticket, and the customer that you are typing. Answers who else is there',
    method: 'PUT',
    path: '/tickets/{id}/presence',
    access: 'tickets.read',
    params: byId('ticket'),
    body: z.object({ activity }),
    output: z.array(presence),
  }),
};
