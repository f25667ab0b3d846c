import { expect, it } from 'vitest';
import { isBrCodeFor, writeBrCode } from './brCode.ts';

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

it('takes a code for its own amount, and none that has a character changed', () => {
  const code = writeBrCode({ key, name: 'Loja', city: 'Santos', value: '10.50' });
  expect([isBrCodeFor(code, '10.50'), isBrCodeFor(code, '10.51'), isBrCodeFor('000201xx-4', '1.00')]).toEqual(
    [true, false, false],
  );
  for (let at = 0; at < code.length; at++)
    expect(isBrCodeFor(`${code.slice(0, at)}~${code.slice(at + 1)}`, '10.50')).toBe(false);
});
