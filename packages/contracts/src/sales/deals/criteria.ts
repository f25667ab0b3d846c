import { z } from 'zod';
import { externalId, idOf, orJson, searchParam } from '../../infra/endpoint/index.ts';
import { filterOn, type FilterFields } from '../../infra/filters/index.ts';
import { dashboardEndpoints } from '../../reports/dashboard/index.ts';
import { dealOrigins } from '../origins/index.ts';
import { dealStatuses } from './deal.ts';

export const dealFields = {
  owner: { type: 'reference', kind: 'user' },
  store: { type: 'reference', kind: 'store' },
  stage: { type: 'reference', kind: 'stage' },
  status: { type: 'choice', choices: dealStatuses },
  origin: { type: 'choice', choices: dealOrigins },
  originName: { type: 'text' },
  value: { type: 'number' },
  product: { type: 'text' },
  daysInStage: { type: 'number' },
  overdue: { type: 'flag' },
  unpaidCharge: { type: 'flag' },
  lostReason: { type: 'text' },
  createdAt: { type: 'date' },
  decidedAt: { type: 'date', mayBeEmpty: true },
} as const satisfies FilterFields;

export const salesPeriod = dashboardEndpoints.show.query.pick({ days: true, date_from: true, date_to: true });

/** `any` is whatever counts in one of the others. */
const salesFigures = ['created', 'won', 'lost', 'received', 'any'] as const;
export type SalesFigure = (typeof salesFigures)[number];

const salesGroupings = ['origin', 'seller', 'store', 'product', 'stage', 'daysToWin', 'reason'] as const;
export type SalesGrouping = (typeof salesGroupings)[number];

export const boardCriteria = z.object({
  searchParam: searchParam.describe("In the title, and the contact's name and number."),
  filter: orJson(filterOn(dealFields)).optional(),
});

export const dealCriteria = boardCriteria.extend({
  contactId: idOf('contact').optional(),
  externalId: externalId.optional(),
  pipelineId: idOf('pipeline').optional(),
  figure: z
    .enum(salesFigures)
    .optional()
    .describe("Those behind this figure of the sales report, in the report's period."),
  ...salesPeriod.shape,
  by: z.enum(salesGroupings).optional().describe("With `key`: those behind one of the report's lines."),
  key: z.string().max(1100).optional(),
});
export type DealCriteria = z.output<typeof dealCriteria>;
