import { z } from 'zod';
import { endpoint } from '../../infra/endpoint/index.ts';

/** From nothing to a first answered message, in order. */
export const checklistSteps = ['queue', 'connection', 'teammate', 'received', 'answered'] as const;
export type ChecklistStep = (typeof checklistSteps)[number];

const checklist = z
  .object({
    done: z.array(z.enum(checklistSteps)),
    isOver: z.boolean().describe('A customer has been answered, or an admin has dismissed it.'),
  })
  .meta({ id: 'Checklist' });
export type Checklist = z.output<typeof checklist>;

const checklistCall = { path: '/checklist', access: 'settings.manage', output: checklist } as const;

export const checklistEndpoints = {
  show: endpoint({
    summary: "Read how far the company's first steps have come",
    method: 'GET',
    ...checklistCall,
  }),
  dismiss: endpoint({
    summary: 'Dismiss the first steps for good',
    method: 'DELETE',
    audit: false,
    ...checklistCall,
  }),
};

export const checklistEvent = z.object({ action: z.literal('update') });
