import { z } from 'zod';
import { planFlags, type PlanFlag } from '../access/index.ts';
import { byId, endpoint } from '../endpoint/index.ts';
import { money } from '../money/index.ts';
import { setting } from '../settings/index.ts';
import { recurrences } from './recurrence.ts';

export * from './recurrence.ts';

const flags = Object.fromEntries(planFlags.map((flag) => [flag, z.boolean()])) as Record<
  PlanFlag,
  z.ZodBoolean
>;

export const plan = z
  .object({
    id: z.int(),
    name: z.string(),
    users: z.int(),
    connections: z.int(),
    queues: z.int(),
    value: money.describe('For one month.'),
    ...flags,
  })
  .meta({ id: 'Plan' });

export const company = z
  .object({
    id: z.int(),
    name: z.string(),
    email: z.string(),
    phone: z.string(),
    recurrence: z.enum(recurrences),
    dueDate: z.iso.date().nullable(),
    plan,
    settings: z.array(setting),
  })
  .meta({ id: 'Company' });
export type Company = z.output<typeof company>;

export const companyEndpoints = {
  withPlan: endpoint({
    summary: 'Read your company with its plan',
    method: 'GET',
    path: '/companies/listPlan/{id}',
    access: 'directory:read',
    params: byId('company'),
    output: company,
  }),
};
