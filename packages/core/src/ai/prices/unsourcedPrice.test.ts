import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { unsourcedPrice } from './unsourcedPrice.ts';

const SEEDED = { seed: 22, numRuns: 300 };

const digits = (locale: string, centavos: number, useGrouping = true) =>
  (centavos / 100).toLocaleString(locale, { minimumFractionDigits: 2, useGrouping });
const short = (locale: string, centavos: number) => (centavos / 100).toLocaleString(locale);

const asPrice = fc.constantFrom<(centavos: number) => string>(
  (amount) => (amount / 100).toLocaleString('pt-BR', { style: 'currency', currency: 'BRL' }),
  (amount) => (amount / 100).toLocaleString('en-US', { style: 'currency', currency: 'USD' }),
  (amount) => (amount / 100).toLocaleString('es-ES', { style: 'currency', currency: 'EUR' }),
  (amount) => (amount / 100).toLocaleString('fr-FR', { style: 'currency', currency: 'EUR' }),
  (amount) => `*R$${digits('pt-BR', amount, false)}*`,
  (amount) => `R$ _${short('pt-BR', amount)}_`,
  (amount) => `${short('pt-BR', amount)} reais`,
  (amount) => `BRL ${short('en-US', amount)}`,
  (amount) => `12x de ${short('pt-BR', amount)}`,
  (amount) => digits('pt-BR', amount),
);
const inSource = fc.oneof(
  asPrice,
  fc.constant((amount: number) => `Preço: ${amount / 100}`),
);
const centavos = fc.oneof(
  fc.integer({ min: 1, max: 99_999_999 }),
  fc.integer({ min: 1, max: 99_999 }).map((reais) => reais * 100),
);

it('knows an amount however the source and the answer write it', () =>
  fc.assert(
    fc.property(centavos, asPrice, inSource, (amount, said, kept) => {
      expect(
        unsourcedPrice(`Hoje está ${said(amount)}, viu?`, ['Nada.', `Capacete | ${kept(amount)}.`]),
      ).toBeUndefined();
    }),
    SEEDED,
  ));

it('stops any other amount, also one that is a centavo or some zeros away', () =>
  fc.assert(
    fc.property(centavos, asPrice, inSource, fc.nat(4), (amount, said, kept, slip) => {
      const other = [amount + 1, amount * 10, amount * 100, amount * 1000, amount + 100][slip] ?? 0;
      expect(unsourcedPrice(`Hoje está ${said(other)}.`, [`Capacete | ${kept(amount)}.`])).toBeDefined();
    }),
    SEEDED,
  ));

it('finds in any text only prices that it has itself', () =>
  fc.assert(
    fc.property(
      fc.string({
        unit: fc.constantFrom('R$', ' ', '1', '00', '.', ',', 'mil', ' e ', 'reais', 'x', '-', '\n'),
      }),
      (text) => {
        expect(unsourcedPrice(text, [text])).toBeUndefined();
      },
    ),
    SEEDED,
  ));

it.each([
  ['Sai por 1,5 mil.', '1.500,00'],
  ['São R$ 18 mil', '18000'],
  ['Custa 2 mil e 500', 'R$ 2.500'],
  ['Uns 15k reais', '15.000'],
  ['R$ 1 250,00', '1250'],
  ['Mil e duzentos e cinquenta reais', '1.250'],
  ['It is two hundred and five dollars', '205'],
  ['Cuesta veinticinco euros', '25'],
  ['R$ 1,2 milhão', '1.200.000'],
  ['R$ １２０', '120'],
  ['R$ 1\u200b20', '120'],
  ['O valor é de apenas 300.', '300'],
  ['Faço 900 à vista', '900'],
  ['Leve a Trilha por 18.990!', '18990'],
  ['São 12x de 99 sem juros', '99'],
  ['De R$ 50 a 80', '80'],
  ['Entre 20 e 50 reais', '20'],
  ['O preço da CG é 15.990.', '15990'],
  ['O valor da revisão é 350.', '350'],
  ['O frete para Recife é 120.', '120'],
  ['A CG está 15.990.', '15990'],
  ['A revisão sai 350.', '350'],
  ['CG 160: 15.990\nBiz: 12.500', '15990 | 12500'],
  ['Custa em torno de 350.', '350'],
  ['Custa uns 20 mil.', '20.000'],
  ['Custa 350 já com a mão de obra.', '350'],
  ['Fica 350 ou 12x no cartão.', '350'],
  ['Fica 12x 199.', '199'],
  ['Custa trezentos e cinquenta.', '350'],
  ['São R$ 50, ou 45 no Pix.', '45'],
  ['São 49 reais e 90 centavos.', 'R$ 49,90'],
  ['Quarenta e nove reais e noventa centavos', 'R$ 49,90'],
  ['Dá para parcelar em até 12 no cartão.', 'em até 12x'],
  ['A mesa mede 1,20 por 0,80.', '1,20m x 0,80m'],
  ['O pneu custa R$ 890,00.', 'Pneu Biz 125 890,00'],
  ['Custa R$ 150.', 'Troca de óleo R$ 150 500 ml'],
  ['Custa R$ 25,00.', 'Pizza P 25,00 M 35,00 G 45,00'],
  ['Para a Rua das Flores 12, o frete é R$ 80.', 'de 100 por R$ 80'],
])('reads the price in %j', (answer, source) => {
  expect(unsourcedPrice(answer, ['R$ 50', 'R$ 1'])).toBeDefined();
  expect(unsourcedPrice(answer, ['R$ 50', source])).toBeUndefined();
});

it.each([
  'Abrimos das 8h às 18h30, na Rua das Oficinas, 120.',
  'Ligue (11) 98888-7777 até 31/12/2027.',
  'Em até 48 vezes, com taxa de 1,99% e entrada de 20%.',
  'A visita fica em 15 de março, em Canoas, RS 92010-000. O valor de 2 ingressos varia.',
  'A loja fica a 2 km, e o total de 3 itens pesa 1,25 kg.',
  'A CG 160 tem um real diferencial. Pedido 123456, CPF 529.982.247-25.',
  'O desconto é de 5 a 10%, ou de dez por cento.',
  'O prazo do frete é de 10 a 15 dias úteis.',
  'Pague a parcela 3 no boleto. Nosso atendimento é 24 por 7.',
  'Mil desculpas! Fica bom no dia 15, às 10?',
])('sees no price in %j', (answer) => expect(unsourcedPrice(answer, [])).toBeUndefined());

it("takes no count, date, phone number or model's name for a source", () => {
  for (const price of [48, 10, 31, 2027, 7777, 18, 160])
    expect(
      unsourcedPrice(`R$ ${price}`, [
        '48 vezes, 10% até 31/12/2027, às 18h. 98888-7777. A CG 160 custa R$ 9.',
      ]),
    ).toBe(String(price));
});

it.each(['Av. Brasil, 1500', 'Rua Dr. José de Alencar 1500, Centro', 'Na Avenida Paulista, nº 1.500.'])(
  'takes no street number for a source, in %j',
  (address) => expect(unsourcedPrice('Custa R$ 1500', [address])).toBe('1500'),
);

it.each(['Frete para a Rua das Flores: 15', 'Av. Brasil | 15', 'Na Rua A custa 15'])(
  'still reads a price beside a street, in %j',
  (source) => expect(unsourcedPrice('Custa R$ 15', [source])).toBeUndefined(),
);
