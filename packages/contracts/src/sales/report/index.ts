import { z } from 'zod';
import { endpoint, idOf } from '../../infra/endpoint/index.ts';
import { money } from '../../infra/money/index.ts';
import { dealWithChat, salesPeriod } from '../deals/index.ts';

/** Where each bar of the time to win starts, in days. */
export const DAYS_TO_WIN = [0, 1, 3, 7, 15, 30, 60];

const figures = z.object({ created: z.int(), won: z.int(), lost: z.int(), wonValue: money, received: money });
export type SalesFigures = z.output<typeof figures>;

const named = { key: z.string().describe('For `GET /deals`, with `by`.'), name: z.string() };
const lines = z.array(figures.extend(named));
const bars = z.array(z.object({ ...named, count: z.int() }));

const report = z
  .object({
    from: z.iso.date(),
    to: z.iso.date(),
    totals: figures,
    funnel: bars.describe(
      'Of the deals created, how many got at least as far as each stage. Only for one pipeline.',
    ),
    funnelWon: z.int().describe('How many of those are won by now.'),
    daysToWin: bars,
    lossReasons: bars,
    byOrigin: lines,
    bySeller: lines,
    byStore: lines,
    byProduct: lines,
  })
  .meta({ id: 'DealReport' });
export type DealReport = z.output<typeof report>;
export type DealReportRows = z.input<typeof report>;

const reportQuery = salesPeriod.extend({ pipelineId: idOf('pipeline').optional() });
export type DealReportQuery = z.output<typeof reportQuery>;

export const neglects = ['awaitsAnswer', 'quietCharge', 'quietQuote', 'overdue'] as const;
export type Neglect = (typeof neglects)[number];

const neglectedDeal = dealWithChat.extend({ reasons: z.array(z.enum(neglects)) });
export type NeglectedDeal = z.output<typeof neglectedDeal>;

export const salesReportEndpoints = {
  show: endpoint({
    summary: "Read a period's sales: your own or, with `deals.readAll`, everyone's",
    method: 'GET',
    path: '/sales-report',
    access: 'deals.manage',
    query: reportQuery,
    output: report,
  }),
  neglected: endpoint({
    summary: 'List the 100 largest open deals that need somebody today',
    method: 'GET',
    path: '/deals/neglected',
    access: 'deals.manage',
    query: z.object({ ownerId: idOf('user').optional() }),
    output: z.object({ deals: z.array(neglectedDeal), count: z.int(), total: money }),
  }),
};
