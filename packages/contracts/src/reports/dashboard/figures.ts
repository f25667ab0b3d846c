import { z } from 'zod';

const minutes = z.number().nullable().describe('Minutes. Null without data.');
const seconds = z.number().nullable().describe('Seconds. Null without data.');
const share = z.number().nullable().describe('From 0 to 1. Null without data.');
const period = z.object({ from: z.string(), to: z.string() });

const periodFigures = z.object({
  supportStarted: z.int(),
  supportFinished: z.int(),
  leads: z.int(),
  avgWaitTime: minutes,
  avgSupportTime: minutes,
  firstReplyMedian: seconds,
  firstReplyP90: seconds,
  withinTarget: share,
  satisfaction: share,
  ratings: z.int(),
});
export type PeriodFigures = z.output<typeof periodFigures>;

const counts = z
  .record(z.string(), z.int())
  .describe(
    'For each figure, how many conversations it was worked out from. `/dashboard/conversations` lists them.',
  );

export const groupings = ['user', 'queue', 'connection', 'store'] as const;
export type Grouping = (typeof groupings)[number];

export const breakdownRow = periodFigures.omit({ leads: true }).extend({
  id: z.int().nullable().describe('Null for what had none.'),
  name: z.string(),
  isDeleted: z.boolean(),
  counts,
});
export type BreakdownRow = z.output<typeof breakdownRow>;

export const dashboard = z
  .object({
    period,
    counters: periodFigures.extend({ supportHappening: z.int(), supportPending: z.int() }),
    counts,
    previous: z.object({ period, counters: periodFigures }),
    attendants: z.array(
      z.object({
        id: z.int().describe('0, with an empty name, for what was resolved with no agent.'),
        name: z.string(),
        isDeleted: z.boolean(),
        tickets: z.int(),
        avgSupportTime: minutes,
        rating: z.number().describe('The mean score, from 1 to 3. 0 without ratings.'),
        online: z.boolean(),
      }),
    ),
    closingReasons: z.array(z.object({ reason: z.string().describe('Empty for none.'), total: z.int() })),
    heatMap: z.array(z.array(z.int())).describe('Seven weekdays from Monday, of 24 hours each.'),
  })
  .meta({ id: 'Dashboard' });
export type Dashboard = z.output<typeof dashboard>;
export type Figure = keyof Dashboard['counters'];

export const figureUnits = {
  supportHappening: 'count',
  supportPending: 'count',
  supportStarted: 'count',
  supportFinished: 'count',
  leads: 'count',
  ratings: 'count',
  firstReplyMedian: 'seconds',
  firstReplyP90: 'seconds',
  withinTarget: 'share',
  avgWaitTime: 'minutes',
  avgSupportTime: 'minutes',
  satisfaction: 'share',
} as const satisfies Record<Figure, string>;

export const figures = Object.keys(figureUnits) as Figure[];
