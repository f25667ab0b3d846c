import { z } from 'zod';
import { clearableInteger, download, endpoint, idOf } from '../../infra/endpoint/index.ts';
import { languages } from '../../infra/language/index.ts';
import { dashboard } from './figures.ts';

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
};

const dashboardQuery = z.object({ date_from: day, date_to: day, ...filters });
export type DashboardQuery = z.output<typeof dashboardQuery>;

const chartQuery = z.object({ initialDate: day, finalDate: day, ...filters });
export type ChartQuery = z.output<typeof chartQuery>;

const reading = { method: 'GET', access: 'dashboard:read' } as const;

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
    output: z.object({ data: z.array(z.object({ nome: z.string(), quantidade: z.int() })) }),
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
