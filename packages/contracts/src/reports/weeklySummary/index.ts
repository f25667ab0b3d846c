import { z } from 'zod';
import { endpoint } from '../../infra/endpoint/index.ts';

const choice = z.object({ isWanted: z.boolean() });
const own = {
  path: '/weekly-summary',
  access: 'dashboard.read',
  output: choice.extend({ isAvailable: z.boolean().describe('The install sends e-mail.') }),
} as const;

export const weeklySummaryEndpoints = {
  show: endpoint({ summary: "Tell whether you get the week's figures by e-mail", method: 'GET', ...own }),
  update: endpoint({ summary: 'Start or stop your weekly summary', method: 'PUT', ...own, body: choice }),
  stop: endpoint({
    summary: 'Stop a weekly summary, with the token from one of its e-mails',
    method: 'POST',
    path: '/weekly-summary/stop',
    access: 'public',
    query: z.object({ token: z.string().max(200) }),
    output: choice,
  }),
};
