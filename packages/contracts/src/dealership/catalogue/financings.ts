import { z } from 'zod';
import { catalogueAccess, recordBase } from '../../accounts/stores/index.ts';
import {
  byId,
  confirmation,
  endpoint,
  idOf,
  resource,
  wholeUnlessPaged,
} from '../../infra/endpoint/index.ts';
import { money } from '../../infra/money/index.ts';
import { decimalOutput, termEndpoints } from './catalogue.ts';
import { fieldErrors } from './fieldErrors.ts';
import { clearableAmount, decimal, installments, percentage } from './fields.ts';
import { chosenMotorcycle, motorcycleLabel } from './motorcycles.ts';
import { paymentMethodDraft, paymentMethodRecord } from './paymentMethod.ts';

const term = z
  .object({
    ...recordBase,
    financingId: z.int(),
    installment: z.int().describe('How many.'),
    entry: decimalOutput.describe('The least down payment, per cent of the price.'),
    coefficient: decimalOutput.describe('One instalment as a share of what is financed.'),
  })
  .meta({ id: 'FinancingTerm' });

export const financings = resource({
  name: 'financing',
  path: '/financings',
  listKey: 'financings',
  ...catalogueAccess,
  record: paymentMethodRecord
    .extend({
      tc: money.nullable().describe('The registration fee, which is financed too.'),
      financingTerms: z.array(term),
      motorcyclesCount: z.int(),
    })
    .meta({ id: 'Financing' }),
  draft: paymentMethodDraft.extend({ tc: clearableAmount(fieldErrors.number).optional() }),
});
export type Financing = z.output<typeof financings.record>;

const linked = { path: '/financings/{id}/motorcycles', params: byId('financing') };

export const financingEndpoints = {
  ...financings.endpoints,
  list: wholeUnlessPaged(financings.endpoints.list),
  listMotorcycles: endpoint({
    summary: 'List the motorcycles that a financing covers',
    method: 'GET',
    ...linked,
    access: catalogueAccess.read,
    output: z.array(motorcycleLabel),
  }),
  link: endpoint({
    summary: 'Link a motorcycle to a financing',
    method: 'POST',
    ...linked,
    access: catalogueAccess.manage,
    body: z.object({ motoId: chosenMotorcycle }),
    output: financings.record,
  }),
  unlink: endpoint({
    summary: 'Unlink a motorcycle from a financing',
    method: 'DELETE',
    path: '/financings/{id}/motorcycles/{motoId}',
    access: catalogueAccess.manage,
    params: linked.params.extend({ motoId: idOf('motorcycle') }),
    output: confirmation,
  }),
};

export const financingTermEndpoints = termEndpoints(
  'financingTerm',
  '/financingTerms',
  term,
  z.object({
    financingId: idOf('financing'),
    installment: installments(fieldErrors.required),
    entry: percentage(fieldErrors.entry),
    coefficient: decimal(fieldErrors.required, fieldErrors.negativeCoefficient),
  }),
);
