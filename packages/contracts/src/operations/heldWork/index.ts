import { z } from 'zod';
import { endpoint, instant } from '../../infra/endpoint/index.ts';
import { holdReasons } from '../../outreach/schedules/index.ts';

export const heldKinds = ['campaigns', 'schedules', 'sequences', 'rules', 'messages', 'bots'] as const;
export type HeldKind = (typeof heldKinds)[number];

export const HELD_ITEMS_SHOWN = 100;

export const heldItem = z.object({
  id: z
    .int()
    .describe(
      'Of a campaign, a schedule, a sequence, a rule, a message, or the connection whose bots and timers wait.',
    ),
  reason: z.enum(holdReasons).describe('A backup was restored, or its author was disabled or deleted.'),
  name: z.string().describe("The campaign's, the sequence's, the rule's, the contact's or the connection's."),
  text: z.string(),
  at: instant.nullable().describe('When it was to leave.'),
  customers: z
    .int()
    .nullable()
    .describe('How many a started campaign, a sequence, a rule or the bots, may write to.'),
});

const held = z.object({
  groups: z.array(z.object({ kind: z.enum(heldKinds), count: z.int(), items: z.array(heldItem) })),
});
export type HeldGroup = z.output<typeof held>['groups'][number];

const heldChoice = z.object({
  kind: z.enum(heldKinds),
  id: z.int().positive().optional().describe('Left out, all of that kind.'),
});
export type HeldChoice = z.output<typeof heldChoice>;

const managing = { access: 'settings.manage', output: held } as const;
const deciding = { ...managing, method: 'POST', body: heldChoice } as const;

export const heldWorkEndpoints = {
  list: endpoint({
    summary: `List what waits for an admin before it reaches customers, up to ${HELD_ITEMS_SHOWN} of each kind`,
    method: 'GET',
    path: '/held-work',
    ...managing,
  }),
  release: endpoint({ summary: 'Let held work go on', path: '/held-work/release', ...deciding }),
  discard: endpoint({ summary: 'Give held work up', path: '/held-work/discard', ...deciding }),
};
