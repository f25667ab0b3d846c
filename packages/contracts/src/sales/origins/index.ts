import { z } from 'zod';
import { endpoint, formName, idOf, resource } from '../../infra/endpoint/index.ts';

export const dealOrigins = ['ad', 'campaign', 'link', 'direct'] as const;
export type DealOrigin = (typeof dealOrigins)[number];

export const trackedLinks = resource({
  name: 'trackedLink',
  path: '/tracked-links',
  listKey: 'trackedLinks',
  read: 'sales.manage',
  manage: 'sales.manage',
  record: z
    .object({
      id: z.int(),
      name: z.string(),
      text: z.string(),
      whatsappId: z.int().nullable(),
      url: z.string().nullable().describe('Null while its connection has no number.'),
      arrivals: z.int().describe('Messages that have come with its code.'),
    })
    .meta({ id: 'TrackedLink' }),
  draft: z.object({
    name: formName,
    text: z
      .string()
      .trim()
      .min(1)
      .max(300)
      .describe("What is typed for the customer. The link's code follows it."),
    whatsappId: idOf('whatsapp'),
  }),
});
export type TrackedLink = z.output<typeof trackedLinks.record>;

export const trackedLinkEndpoints = trackedLinks.endpoints;

const metaId = z
  .string()
  .trim()
  .regex(/^\d{0,30}$/);

const conversionSettings = z.object({
  isOn: z.boolean(),
  datasetId: z.string(),
  businessAccountId: z.string(),
  hasToken: z.boolean(),
});
export type ConversionSettings = z.output<typeof conversionSettings>;

const conversionChanges = z
  .object({
    isOn: z.boolean(),
    datasetId: metaId,
    businessAccountId: metaId,
    token: z
      .string()
      .trim()
      .regex(/^[!-~]{0,1000}$/)
      .describe('Left empty, it stays as it was.'),
  })
  .partial();
export type ConversionChanges = z.output<typeof conversionChanges>;

export const conversionEndpoints = {
  show: endpoint({
    summary: "Read whether leads and purchases are reported to Meta's Conversions API",
    method: 'GET',
    path: '/conversions',
    access: 'settings.manage',
    output: conversionSettings,
  }),
  update: endpoint({
    summary: 'Change that',
    method: 'PUT',
    path: '/conversions',
    access: 'settings.manage',
    body: conversionChanges,
    output: conversionSettings,
  }),
};
