import { z } from 'zod';
import { catalogueAccess, recordBase } from '../../accounts/stores/index.ts';
import { confirmation, endpoint, idOf, resource, wholeUnlessPaged } from '../../infra/endpoint/index.ts';
import { money } from '../../infra/money/index.ts';
import { decimalOutput, termEndpoints } from './catalogue.ts';
import { fieldErrors } from './fieldErrors.ts';
import { calendarDay, clearablePercentage, decimal, installments, requiredAmount } from './fields.ts';
import { paymentMethodDraft, paymentMethodRecord } from './paymentMethod.ts';

const deadline = z
  .object({
    ...recordBase,
    consortiumId: z.int(),
    term: z.int().describe('Months.'),
    contemplations: z.int(),
    participants: z.int(),
    dueDate: z.iso.date().nullable(),
    adminFee: decimalOutput,
    reserveFund: decimalOutput,
    insurance: decimalOutput,
  })
  .meta({ id: 'ConsortiumDeadline' });
export type ConsortiumDeadline = z.output<typeof deadline>;

export const consortiums = resource({
  name: 'consortium',
  path: '/consortiums',
  listKey: 'consortiums',
  ...catalogueAccess,
  record: paymentMethodRecord.extend({ consortiumDeadlines: z.array(deadline) }).meta({ id: 'Consortium' }),
  draft: paymentMethodDraft,
});
export type Consortium = z.output<typeof consortiums.record>;

export const consortiumEndpoints = {
  ...consortiums.endpoints,
  list: wholeUnlessPaged(consortiums.endpoints.list),
};

const headcount = z.int().min(0).max(1_000_000).optional();
const fee = decimal(fieldErrors.required).optional();

export const consortiumDeadlineEndpoints = termEndpoints(
  'consortiumDeadline',
  '/consortiumDeadlines',
  deadline,
  z.object({
    consortiumId: idOf('consortium'),
    term: installments(fieldErrors.noTerm),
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
    consortium: paymentMethodRecord.pick({ id: true, name: true, description: true, active: true }),
    baseValue: money,
    porcentagem: decimalOutput.nullable(),
    needsReview: z
      .boolean()
      .describe('A term or a price has changed. It is not offered until its `deadlines` are saved again.'),
    deadlines: z.array(z.object({ id: z.int(), term: z.int(), value: money.describe('Of each month.') })),
  })
  .meta({ id: 'ConsortiumLink' });
export type ConsortiumLink = z.output<typeof link>;

const linkValues = z.object({
  baseValue: requiredAmount(fieldErrors.value),
  porcentagem: clearablePercentage.optional(),
  deadlines: z
    .array(z.object({ id: idOf('consortiumDeadline'), value: requiredAmount(fieldErrors.value) }))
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
