import { z } from 'zod';
import {
  clearableInteger,
  cursor,
  download,
  endpoint,
  idOf,
  orJson,
  pageNumber,
  pageSize,
} from '../../infra/endpoint/index.ts';
import { filterOn } from '../../infra/filters/index.ts';
import { languages } from '../../infra/language/index.ts';
import { conversation, conversationFields } from './conversations.ts';
import { breakdownRow, dashboard, figures, groupings } from './figures.ts';

export const LONGEST_PERIOD_DAYS = 731;

const day = z
  .union([z.iso.date().regex(/^2/), z.literal('').transform(() => undefined)])
  .optional()
  .describe("A day in the company's time zone, included. The default period is this month so far.");

const filters = {
  days: clearableInteger(0, LONGEST_PERIOD_DAYS)
    .optional()
    .describe('The last so many days, with today. Takes the place of the dates.'),
  queueId: idOf('queue').optional(),
  userId: idOf('user').optional(),
  whatsappId: idOf('whatsapp').optional(),
  storeId: idOf('store').optional(),
};

const dashboardQuery = z.object({ date_from: day, date_to: day, ...filters });
export type DashboardQuery = z.output<typeof dashboardQuery>;

const chartQuery = z.object({ initialDate: day, finalDate: day, ...filters });
export type ChartQuery = z.output<typeof chartQuery>;

const drillDown = dashboardQuery.extend({
  figure: z.enum(figures).default('supportStarted'),
  filter: orJson(filterOn(conversationFields)).optional(),
});
export type DrillDown = z.output<typeof drillDown>;

const reading = { method: 'GET', access: 'dashboard.read' } as const;

export const dashboardEndpoints = {
  show: endpoint({
    summary: "Read the figures of a period: an agent's own, those of a supervisor's queues, or all",
    path: '/dashboard',
    ...reading,
    query: dashboardQuery,
    output: dashboard,
  }),
  ticketsUsers: endpoint({
    summary: 'Count what each agent resolved',
    path: '/dashboard/ticketsUsers',
    ...reading,
    query: chartQuery,
    output: z.object({
      data: z.array(
        z.object({ id: z.int().describe('0 for no agent.'), nome: z.string(), quantidade: z.int() }),
      ),
    }),
  }),
  ticketsDay: endpoint({
    summary: 'Count what started on each day or, for a single day, in each hour',
    path: '/dashboard/ticketsDay',
    ...reading,
    query: chartQuery,
    output: z.object({
      count: z.int(),
      data: z.array(
        z.object({
          horario: z.int().optional(),
          data: z.string().optional().describe('dd/MM/yyyy'),
          total: z.int(),
        }),
      ),
    }),
  }),
  breakdown: endpoint({
    summary: "Read the period's figures for each agent, queue, connection or store",
    path: '/dashboard/breakdown',
    ...reading,
    query: dashboardQuery.extend({ by: z.enum(groupings).default('user') }),
    output: z.array(breakdownRow),
  }),
  conversations: endpoint({
    summary: 'List the conversations behind a figure, newest first',
    path: '/dashboard/conversations',
    ...reading,
    query: drillDown.extend({ cursor: cursor.optional(), pageNumber, pageSize: pageSize(40) }),
    output: z.object({
      conversations: z.array(conversation),
      count: z.int(),
      hasMore: z.boolean(),
      nextCursor: z.string().nullable(),
    }),
  }),
  exportConversations: endpoint({
    summary: 'Download them as CSV, a row for each. Phone numbers take `contacts.export`',
    path: '/dashboard/conversations/export',
    ...reading,
    access: 'tickets.export',
    orCookie: true,
    query: drillDown.extend({ language: z.enum(languages).optional() }),
    rateLimit: 'export',
    output: download,
  }),
  export: endpoint({
    summary: 'Download the dashboard as a spreadsheet',
    path: '/dashboard/export',
    ...reading,
    orCookie: true,
    query: dashboardQuery.extend({
      format: z.enum(['xlsx', 'csv']).default('xlsx'),
      language: z.enum(languages).optional(),
    }),
    rateLimit: 'export',
    output: download,
  }),
};
