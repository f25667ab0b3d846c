import { z } from 'zod';
import { idOf, resource } from '../endpoint/index.ts';
import { catalogueAccess, figure, stamped, termEndpoints, wholeUnlessPaged } from './catalogue.ts';
import { faults } from './faults.ts';
import { decimal, installments } from './fields.ts';
import { payerDraft, payerRecord } from './payer.ts';

const tax = z
  .object({
    ...stamped,
    cardBrandId: z.int(),
    installmentCount: z.int(),
    rate: figure.describe('Per cent, on the whole amount.'),
    coeficiente: figure.describe(
      'One instalment as a share of the amount. Above zero, it takes the place of `rate`.',
    ),
  })
  .meta({ id: 'Tax' });
export type Tax = z.output<typeof tax>;

export const cardBrands = resource({
  name: 'cardBrand',
  path: '/cardBrands',
  listKey: 'cardBrands',
  ...catalogueAccess,
  record: payerRecord.extend({ taxes: z.array(tax) }).meta({ id: 'CardBrand' }),
  draft: payerDraft,
});
export type CardBrand = z.output<typeof cardBrands.record>;

export const cardBrandEndpoints = {
  ...cardBrands.endpoints,
  list: wholeUnlessPaged(cardBrands.endpoints.list),
};

export const taxEndpoints = termEndpoints(
  'tax',
  '/taxes',
  tax,
  z.object({
    cardBrandId: idOf('cardBrand'),
    installmentCount: installments(faults.noCount),
    rate: decimal(faults.noRate, faults.negativeRate),
    coeficiente: decimal(faults.noCoefficient, faults.negativeCoefficient),
  }),
);
