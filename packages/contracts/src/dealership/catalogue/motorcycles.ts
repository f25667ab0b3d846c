import { z } from 'zod';
import { catalogueAccess, crmId, namedRecord, recordBase } from '../../accounts/stores/index.ts';
import {
  clearableText,
  endpoint,
  externalUrl,
  nullableIdOf,
  resource,
  searchParam,
} from '../../infra/endpoint/index.ts';
import { stopWith } from '../../infra/errors/index.ts';
import { money } from '../../infra/money/index.ts';
import { fieldErrors } from './fieldErrors.ts';
import { calendarDay, clearableAmount, requiredAmount } from './fields.ts';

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
      ...recordBase,
      crmId: z.string(),
      name: z.string(),
      value: money,
      minValue: money.nullable().optional().describe('Only for admins, as is `useMinValue`.'),
      useMinValue: z.boolean().optional(),
      description: z.string(),
      fullDescription: z.string(),
      active: z.boolean(),
      consortiums: z.array(namedRecord.extend({ needsReview: z.boolean() })),
    })
    .meta({ id: 'Motorcycle' }),
  draft: z.object({
    crmId: crmId.refine(Boolean, stopWith(fieldErrors.noCrmId)),
    name: z.string().trim().max(100).refine(Boolean, stopWith(fieldErrors.noName)),
    value: requiredAmount(fieldErrors.value),
    minValue: clearableAmount(fieldErrors.minValue).optional(),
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
  .refine((id) => id !== null, stopWith(fieldErrors.noMotorcycle))
  .transform(Number);

export const promotions = resource({
  name: 'promotion',
  path: '/motorcycle-promotions',
  listKey: 'promotions',
  ...catalogueAccess,
  record: z
    .object({
      ...recordBase,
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
    imageUrl: externalUrl,
    description: z.string().trim().min(1).max(2000),
    descriptioSight: clearableText(2000).optional(),
    startDate: calendarDay,
    endDate: calendarDay,
    active: z.boolean().optional(),
  }),
});

export const promotionEndpoints = promotions.endpoints;
