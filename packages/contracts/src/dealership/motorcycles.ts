import { z } from 'zod';
import { clearableText, endpoint, nullableIdOf, resource, searchParam } from '../endpoint/index.ts';
import { money } from '../money/index.ts';
import { outsideUrl } from '../webhooks/index.ts';
import { catalogueAccess, namedRecord, stamped } from './catalogue.ts';
import { faults } from './faults.ts';
import { amountOrSay, calendarDay, clearableAmount, crmId, orSay } from './fields.ts';

const richText = clearableText(50_000)
  .optional()
  .describe('HTML. Only text, its formatting and links are kept.');

export const motorcycles = resource({
  name: 'motorcycle',
  path: '/motorcycles',
  listKey: 'motorcycles',
  ...catalogueAccess,
  record: z
    .object({
      ...stamped,
      crmId: z.string(),
      name: z.string(),
      value: money,
      minValue: money.nullable().optional().describe('Only for admins, as is `useMinValue`.'),
      useMinValue: z.boolean().optional(),
      description: z.string(),
      fullDescription: z.string(),
      active: z.boolean(),
      consortiums: z.array(namedRecord),
    })
    .meta({ id: 'Motorcycle' }),
  draft: z.object({
    crmId: crmId.refine(Boolean, orSay(faults.noCrmId)),
    name: z.string().trim().max(100).refine(Boolean, orSay(faults.noName)),
    value: amountOrSay(faults.value),
    minValue: clearableAmount(faults.minValue).optional(),
    useMinValue: z.boolean().optional(),
    description: richText,
    fullDescription: richText,
    active: z.boolean().optional(),
  }),
});
export type Motorcycle = z.output<typeof motorcycles.record>;

export const motorcycleLabel = motorcycles.record.pick({
  id: true,
  crmId: true,
  name: true,
  value: true,
  active: true,
});
export type MotorcycleLabel = z.output<typeof motorcycleLabel>;

export const motorcycleEndpoints = {
  ...motorcycles.endpoints,
  listAll: endpoint({
    summary: 'List every motorcycle at once, in brief',
    method: 'GET',
    path: '/motorcyclesAll',
    access: catalogueAccess.read,
    query: z.object({ searchParam }),
    output: z.object({ motorcycles: z.array(motorcycleLabel) }),
  }),
};

export const chosenMotorcycle = nullableIdOf('motorcycle')
  .refine((id) => id !== null, orSay(faults.noMotorcycle))
  .transform(Number);

export const promotions = resource({
  name: 'promotion',
  path: '/motorcycle-promotions',
  listKey: 'promotions',
  ...catalogueAccess,
  record: z
    .object({
      ...stamped,
      title: z.string(),
      description: z.string(),
      descriptioSight: z.string().describe('For those who pay cash.'),
      motorcycleId: z.int(),
      motorcycle: namedRecord,
      startDate: z.iso.date(),
      endDate: z.iso.date().describe("Included, in the company's time zone."),
      active: z.boolean(),
      imageUrl: z.string(),
    })
    .meta({ id: 'Promotion' }),
  draft: z.object({
    motorcycleId: chosenMotorcycle,
    title: z.string().trim().min(1).max(100),
    imageUrl: outsideUrl,
    description: z.string().trim().min(1).max(2000),
    descriptioSight: clearableText(2000).optional(),
    startDate: calendarDay,
    endDate: calendarDay,
    active: z.boolean().optional(),
  }),
});
export type Promotion = z.output<typeof promotions.record>;

export const promotionEndpoints = promotions.endpoints;
