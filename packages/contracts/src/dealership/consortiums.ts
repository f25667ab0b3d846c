import { z } from 'zod';
import { confirmation, endpoint, idOf, resource } from '../endpoint/index.ts';
import { money } from '../money/index.ts';
import { catalogueAccess, figure, stamped, termEndpoints, wholeUnlessPaged } from './catalogue.ts';
import { faults } from './faults.ts';
import { amountOrSay, calendarDay, clearablePercentage, decimal, installments } from './fields.ts';
import { payerDraft, payerRecord } from './payer.ts';

const deadline = z
  .object({
    ...stamped,
    consortiumId: z.int(),
    term: z.int().describe('Months.'),
    contemplations: z.int(),
    participants: z.int(),
    dueDate: z.iso.date().nullable(),
    adminFee: figure,
    reserveFund: figure,
    insurance: figure,
  })
  .meta({ id: 'ConsortiumDeadline' });
export type ConsortiumDeadline = z.output<typeof deadline>;

export const consortiums = resource({
  name: 'consortium',
  path: '/consortiums',
  listKey: 'consortiums',
  ...catalogueAccess,
  record: payerRecord.extend({ consortiumDeadlines: z.array(deadline) }).meta({ id: 'Consortium' }),
  draft: payerDraft,
});
export type Consortium = z.output<typeof consortiums.record>;

export const consortiumEndpoints = {
  ...consortiums.endpoints,
  list: wholeUnlessPaged(consortiums.endpoints.list),
};

const headcount = z.int().min(0).max(1_000_000).optional();
const fee = decimal(faults.required).optional();

export const consortiumDeadlineEndpoints = termEndpoints(
  'consortiumDeadline',
  '/consortiumDeadlines',
  deadline,
  z.object({
    consortiumId: idOf('consortium'),
    term: installments(faults.noTerm),
    contemplations: headcount,
    participants: headcount,
    dueDate: calendarDay.optional(),
    adminFee: fee,
    reserveFund: fee,
    insurance: fee,
  }),
);

const link = z
  .object({
    consortium: payerRecord.pick({ id: true, name: true, description: true, active: true }),
    baseValue: money,
    porcentagem: figure.nullable(),
    deadlines: z.array(z.object({ id: z.int(), term: z.int(), value: money.describe('Of each month.') })),
  })
  .meta({ id: 'ConsortiumLink' });
export type ConsortiumLink = z.output<typeof link>;

const linkValues = z.object({
  baseValue: amountOrSay(faults.value),
  porcentagem: clearablePercentage.optional(),
  deadlines: z
    .array(z.object({ id: idOf('consortiumDeadline'), value: amountOrSay(faults.value) }))
    .max(100)
    .optional()
    .describe('Takes the place of those stored.'),
});
export type LinkValues = z.output<typeof linkValues>;

const pair = z.object({ consortiumId: idOf('consortium'), motorcycleId: idOf('motorcycle') });
export type LinkPair = z.output<typeof pair>;

const oneLink = {
  path: '/consortium-motorcycle/{consortiumId}/{motorcycleId}',
  access: catalogueAccess.manage,
  params: pair,
};

export const consortiumLinkEndpoints = {
  list: endpoint({
    summary: "List a motorcycle's consortiums, with the value of each term",
    method: 'GET',
    path: '/consortium-motorcycle/{motorcycleId}',
    access: catalogueAccess.read,
    params: pair.pick({ motorcycleId: true }),
    output: z.array(link),
  }),
  create: endpoint({
    summary: 'Link a consortium to a motorcycle',
    method: 'POST',
    path: '/consortium-motorcycle',
    access: catalogueAccess.manage,
    body: pair.extend(linkValues.shape),
    output: link,
  }),
  update: endpoint({
    summary: 'Change the values of a link',
    method: 'PUT',
    ...oneLink,
    body: linkValues.partial(),
    output: link,
  }),
  remove: endpoint({ summary: 'Unlink a consortium', method: 'DELETE', ...oneLink, output: confirmation }),
};
