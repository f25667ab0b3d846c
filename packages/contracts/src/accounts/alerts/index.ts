import { z } from 'zod';
import { byId, endpoint, instant } from '../../infra/endpoint/index.ts';

const alert = z
  .object({
    id: z.int(),
    kind: z.string().describe('A stable name, such as `connectionDown`.'),
    subjectId: z.int().describe('Of the connection, queue or other record that it is about; 0 if none.'),
    title: z.string(),
    text: z.string(),
    link: z.string().describe('The screen on which to put it right.'),
    isDismissible: z.boolean(),
    raisedAt: instant,
  })
  .meta({ id: 'Alert' });
export type Alert = z.output<typeof alert>;

export const alertEndpoints = {
  list: endpoint({
    summary: "List what needs an admin's attention, in the language of `Accept-Language`",
    method: 'GET',
    path: '/alerts',
    access: 'settings.manage',
    output: z.array(alert),
  }),
  dismiss: endpoint({
    summary: 'Dismiss an alert until its cause comes up again',
    method: 'DELETE',
    path: '/alerts/{id}',
    access: 'settings.manage',
    audit: false,
    params: byId('alert'),
    output: z.array(alert),
  }),
};

export const alertEvent = z.object({ action: z.literal('update') });
