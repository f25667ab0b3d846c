import { z } from 'zod';
import { formName, resource } from '../../infra/endpoint/index.ts';
import { filter, filterOn } from '../../infra/filters/index.ts';
import { ticketFields, ticketSorts } from '../tickets/index.ts';

export const savedViews = resource({
  name: 'savedView',
  path: '/ticket-views',
  listKey: null,
  read: 'tickets.read',
  manage: 'tickets.read',
  record: z.object({
    id: z.int(),
    name: z.string(),
    filter,
    sort: z.enum(ticketSorts),
    isShared: z.boolean(),
  }),
  draft: z.object({
    name: formName,
    filter: filterOn(ticketFields),
    sort: z.enum(ticketSorts).optional(),
    isShared: z
      .boolean()
      .optional()
      .describe('With everyone, each of whom sees only their own tickets in it. It takes `views.share`.'),
  }),
});
export type SavedView = z.output<typeof savedViews.record>;

export const savedViewEndpoints = savedViews.endpoints;
