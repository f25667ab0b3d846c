import { expect, it } from 'vitest';
import { writeBrCode } from './brCode.ts';

const key = '123e4567-e12b-12d1-a456-426655440000';

it("writes the example of the Banco Central's manual", () => {
  expect(writeBrCode({ key, name: 'Fulano de Tal', city: 'BRASÍLIA' })).toBe(
    '00020126580014br.gov.bcb.pix0136123e4567-e12b-12d1-a456-4266554400005204000053039865802BR5913Fulano de Tal6008BRASILIA62070503***63041D3D',
  );
});

it('cuts a long name and city to what the format holds', () => {
  const name = 'Conceição Soluções em Atendimento';
  expect(writeBrCode({ key, name, city: 'São José dos Campos', value: '10.50', txid: 'FATURA7' })).toContain(
    '540510.505802BR5925Conceicao Solucoes em Ate6015Sao Jose dos Ca62110507FATURA76304',
  );
});
