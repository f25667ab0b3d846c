import { z } from 'zod';
import { planFlags, type PlanFlag } from '../../infra/access/index.ts';
import { clearableInteger, endpoint, formName, longListQuery, resource } from '../../infra/endpoint/index.ts';
import { money, moneyInput } from '../../infra/money/index.ts';

/** What a plan allows only so many of. Zero means none. */
export const planQuantities = ['users', 'connections', 'queues'] as const;
export type PlanQuantity = (typeof planQuantities)[number];

const flagsAs = <Schema>(schema: Schema) =>
  Object.fromEntries(planFlags.map((flag) => [flag, schema])) as Record<PlanFlag, Schema>;

const quantity = clearableInteger(0, 1_000_000)
  .transform((count) => count ?? 0)
  .optional();

export const DEFAULT_STORAGE_GIGABYTES = 10;

const gigabytes = z
  .union([z.number(), z.string().trim().min(1).transform(Number)])
  .pipe(z.number().min(0).max(1_000_000));

export const plan = z
  .object({
    id: z.int(),
    name: z.string(),
    users: z.int(),
    connections: z.int(),
    queues: z.int(),
    storageGigabytes: z.number().describe('Of files, for each company. Past it, uploads are refused.'),
    value: money.describe('For one month.'),
    isPublic: z.boolean().describe('Offered at sign-up.'),
    ...flagsAs(z.boolean()),
  })
  .meta({ id: 'Plan' });
export type Plan = z.output<typeof plan>;

export const plans = resource({
  name: 'plan',
  path: '/plans',
  listKey: 'plans',
  isPlatformWide: true,
  read: 'platform.manage',
  manage: 'platform.manage',
  record: plan,
  draft: z.object({
    name: formName,
    users: quantity,
    connections: quantity,
    queues: quantity,
    storageGigabytes: gigabytes.optional(),
    value: moneyInput.optional(),
    isPublic: z.boolean().optional(),
    ...flagsAs(z.boolean().optional()),
  }),
});

export const planEndpoints = {
  ...plans.endpoints,
  listAll: endpoint({
    summary: 'List every plan, in long pages',
    method: 'GET',
    path: '/plans/all',
    access: 'platform.manage',
    query: longListQuery,
    output: z.array(plan),
  }),
  listPublic: endpoint({
    summary: 'List the plans that sign-up offers, oldest first',
    method: 'GET',
    path: '/plans/list',
    access: 'public',
    query: longListQuery,
    output: z.array(plan),
  }),
};
