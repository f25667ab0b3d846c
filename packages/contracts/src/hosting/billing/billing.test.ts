import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { bareTaxId, isTaxId } from '../../infra/taxIds/index.ts';
import { centavosOf, fromCentavos } from '../../infra/money/index.ts';
import { priceOf } from './index.ts';

it('knows a CPF or a CNPJ by its check digits', () => {
  const right = ['529.982.247-25', '11.222.333/0001-81', '12.abc.345/01de-35'];
  const wrong = [
    '529.982.247-26',
    '529.982.247-15',
    '11.222.333/0001-80',
    '111.111.111-11',
    '5299822472',
    '',
  ];
  expect([...right, ...wrong].filter((written) => isTaxId(bareTaxId(written)))).toEqual(right);
});

it('prices in whole centavos', async () => {
  expect([priceOf('99.90', 'TRIMESTRAL'), priceOf(0.07, 'ANUAL')]).toEqual(['299.70', '0.84']);
  const roundTrip = fc.property(fc.nat(), (centavos) => centavosOf(fromCentavos(centavos)) === centavos);
  await fc.assert(roundTrip, { seed: 1 });
});
