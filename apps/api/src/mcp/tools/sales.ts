import { api, dealStatuses, idOf, type DealReport } from '@balcao/contracts';
import { z } from 'zod';
import { contactId, period, periodQuery, reais, search, ticketId, userId } from '../inputs.ts';
import { briefDeal, fromCustomer, MOST_LISTED } from '../results.ts';
import { tool } from '../tool.ts';

const MOST_LINES = 10;

/** For deals with no seller, product or reason, since an empty name would be left out. */
const UNNAMED = '(none)';

const topOf = (lines: DealReport['bySeller']) =>
  lines
    .filter(({ won, received }) => won > 0 || received !== 0)
    .toSorted((one, other) => other.wonValue - one.wonValue)
    .slice(0, MOST_LINES)
    .map(({ name, won, wonValue, received }) => ({ name: name || UNNAMED, won, wonValue, received }));

const salesReport = tool({
  name: 'sales_report',
  title: 'Read the sales report',
  description:
    'What was sold in a period, in reais: deals created, won and lost, their value, the money received by Pix, and the best sellers, products and origins.',
  effect: 'reads',
  calls: [api.salesReport.show],
  input: z.object(period),
  async run(call, days) {
    const { from, to, totals, ...report } = await call(api.salesReport.show, { query: periodQuery(days) });
    return {
      from,
      to,
      ...totals,
      sellers: topOf(report.bySeller),
      products: topOf(report.byProduct),
      // A visitor's own address names the origin.
      origins: topOf(report.byOrigin.map((line) => ({ ...line, name: line.name || line.key }))).map(
        (line) => ({ ...line, name: fromCustomer(line.name) }),
      ),
      lossReasons: report.lossReasons
        .slice(0, MOST_LINES)
        .map(({ name, count }) => ({ name: name || UNNAMED, count })),
    };
  },
});

const readPipelines = tool({
  name: 'read_pipelines',
  title: 'Read the sales funnel',
  description:
    "Gives each pipeline's stages, with their ids, and the number and value of the deals now open in each.",
  effect: 'reads',
  calls: [api.pipelines.list, api.deals.board],
  input: z.object({}),
  async run(call) {
    const pipelines = [];
    for (const { id, name } of await call(api.pipelines.list)) {
      const { stages } = await call(api.deals.board, { params: { id }, query: { pageSize: 1 } });
      pipelines.push({ name, stages: stages.map(({ deals: _deals, ...stage }) => stage) });
    }
    return { pipelines };
  },
});

const findDeals = tool({
  name: 'find_deals',
  title: 'Find deals',
  description: `Gives the newest ${MOST_LISTED} deals that match, with the number and total value of all.`,
  effect: 'reads',
  calls: [api.deals.list],
  input: z.object({
    search: search.describe("Words of the title, or of the customer's name or number."),
    status: z.enum(dealStatuses).optional(),
    contactId: contactId.optional(),
  }),
  async run(call, { search: searchParam, status, ...more }) {
    const filter = status && { all: [{ field: 'status', op: 'is' as const, value: status }] };
    const { deals, count, total } = await call(api.deals.list, { query: { ...more, searchParam, filter } });
    return { count, total, deals: deals.slice(0, MOST_LISTED).map(briefDeal) };
  },
});

const neglectedDeals = tool({
  name: 'deals_needing_attention',
  title: 'See the deals that need somebody',
  description:
    'The largest open deals whose customer awaits an answer, whose Pix or quote has gone quiet, or whose next step is overdue.',
  effect: 'reads',
  calls: [api.salesReport.neglected],
  input: z.object({ ownerId: userId.optional() }),
  async run(call, query) {
    const { deals, count, total } = await call(api.salesReport.neglected, { query });
    const largest = deals.slice(0, MOST_LISTED);
    return { count, total, deals: largest.map((deal) => ({ ...briefDeal(deal), reasons: deal.reasons })) };
  },
});

const dealChanges = {
  title: z.string().optional(),
  value: reais.optional(),
  stageId: idOf('stage').optional().describe('From read_pipelines.'),
  ownerId: userId.optional(),
  nextStep: z.string().optional(),
  nextStepOn: z.iso.date().optional(),
};

const createDeal = tool({
  name: 'create_deal',
  title: 'Open a deal',
  description: 'Opens a deal for a customer, by default in the first stage.',
  effect: 'writes',
  calls: [api.deals.create],
  input: z.object({ contactId, ...dealChanges }),
  run: async (call, body) => briefDeal(await call(api.deals.create, { body })),
});

const updateDeal = tool({
  name: 'update_deal',
  title: 'Change a deal',
  description:
    'Moves, wins, loses or reopens a deal. It changes only what you give. Losing one cancels its unpaid Pix.',
  effect: 'writes',
  calls: [api.deals.update],
  input: z.object({
    dealId: idOf('deal').describe('From find_deals.'),
    ...dealChanges,
    status: z.enum(dealStatuses).optional(),
    lostReason: z.string().optional(),
  }),
  run: async (call, { dealId: id, ...body }) =>
    briefDeal(await call(api.deals.update, { params: { id }, body })),
});

const sendCharge = tool({
  name: 'send_pix_charge',
  title: 'Charge by Pix',
  description: "Sends a ticket's customer a Pix to pay, at once. Have the user approve the amount first.",
  effect: 'sends',
  calls: [api.charges.create],
  alsoNeeds: 'tickets.read',
  input: z.object({
    ticketId,
    value: reais,
    description: z.string().optional().describe('The customer reads it.'),
  }),
  async run(call, body) {
    const { id, dealId, value, expiresAt } = await call(api.charges.create, { body });
    return { chargeId: id, dealId, value, expiresAt };
  },
});

export const salesTools = [
  salesReport,
  readPipelines,
  findDeals,
  neglectedDeals,
  createDeal,
  updateDeal,
  sendCharge,
];
