import { z } from 'zod';
import { catalogueAccess, recordBase } from '../../accounts/stores/index.ts';
import { idOf, resource, wholeUnlessPaged } from '../../infra/endpoint/index.ts';
import { decimalOutput, termEndpoints } from './catalogue.ts';
import { fieldErrors } from './fieldErrors.ts';
import { decimal, installments } from './fields.ts';
import { paymentMethodDraft, paymentMethodRecord } from './paymentMethod.ts';

const tax = z
  .object({
    ...recordBase,
    cardBrandId: z.int(),
    installmentCount: z.int(),
    rate: decimalOutput.describe('Per cent, on the whole amount.'),
    coeficiente: decimalOutput.describe(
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
  record: paymentMethodRecord.extend({ taxes: z.array(tax) }).meta({ id: 'CardBrand' }),
  draft: paymentMethodDraft,
});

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
    installmentCount: installments(fieldErrors.noCount),
    rate: decimal(fieldErrors.noRate, fieldErrors.negativeRate),
    coeficiente: decimal(fieldErrors.noCoefficient, fieldErrors.negativeCoefficient),
  }),
);
