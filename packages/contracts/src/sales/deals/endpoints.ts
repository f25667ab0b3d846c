import { z } from 'zod';
import {
  byId,
  changePage,
  changeQuery,
  confirmation,
  download,
  endpoint,
  idOf,
  pageNumber,
  pageSize,
} from '../../infra/endpoint/index.ts';
import { languages } from '../../infra/language/index.ts';
import { money } from '../../infra/money/index.ts';
import { boardCriteria, dealCriteria } from './criteria.ts';
import { deal, dealDraft, dealEdit, dealUpsert, dealWithChat } from './deal.ts';

const access = 'deals.manage';
const one = { path: '/deals/{id}', access, params: byId('deal') } as const;

const totals = { count: z.int(), total: money };

const board = z.object({
  stages: z.array(z.object({ id: z.int(), name: z.string(), ...totals, deals: z.array(deal) })),
});
export type DealBoard = z.output<typeof board>;

export const dealEndpoints = {
  list: endpoint({
    summary:
      'List the deals that you may see, the newest first. `total` sums their values or, behind the figure `received`, that money',
    method: 'GET',
    path: '/deals',
    access,
    query: dealCriteria.extend({ pageNumber, ...changeQuery.shape }),
    output: z.object({ deals: z.array(deal), ...totals, hasMore: z.boolean(), ...changePage.shape }),
  }),
  board: endpoint({
    summary: "Read a pipeline's open deals by stage, with each stage's count and total",
    method: 'GET',
    path: '/pipelines/{id}/board',
    access,
    params: byId('pipeline'),
    query: boardCriteria.extend({ pageSize: pageSize(10).describe('Deals in each stage.') }),
    output: board,
  }),
  export: endpoint({
    summary: 'Download deals as CSV',
    method: 'GET',
    path: '/deals/export',
    access: 'deals.readAll',
    orCookie: true,
    rateLimit: 'export',
    query: dealCriteria.extend({ language: z.enum(languages).optional() }),
    output: download,
  }),
  lossReasons: endpoint({
    summary: 'List the commonest reasons for which deals were lost',
    method: 'GET',
    path: '/deals/loss-reasons',
    access,
    output: z.array(z.string()),
  }),
  show: endpoint({ summary: 'Read one deal', method: 'GET', ...one, output: dealWithChat }),
  create: endpoint({
    summary: 'Create a deal',
    method: 'POST',
    path: '/deals',
    access,
    body: dealDraft,
    output: deal,
  }),
  upsert: endpoint({
    summary: "Change the deal that has this external id, or the contact's open one, or else create it",
    method: 'POST',
    path: '/deals/upsert',
    access,
    matchesContact: true,
    body: dealUpsert,
    output: deal.extend({ isNew: z.boolean() }),
  }),
  update: endpoint({
    summary: 'Change, move, win, lose or reopen a deal',
    method: 'PUT',
    ...one,
    body: dealEdit,
    output: deal,
  }),
  handOn: endpoint({
    summary: "Give a deal to a colleague, with its customer's ticket if that awaits an answer",
    method: 'POST',
    ...one,
    path: '/deals/{id}/hand-on',
    body: z.object({ userId: idOf('user') }),
    output: deal,
  }),
  remove: endpoint({
    summary: 'Delete an open deal that has no charge',
    method: 'DELETE',
    ...one,
    output: confirmation,
  }),
};
