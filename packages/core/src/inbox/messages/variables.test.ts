import { asPlainText, unknownVariableIn } from '@balcao/contracts';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { fillVariables } from './variables.ts';

const sources = {
  protocol: '77',
  instant: new Date('2026-03-10T21:00:00-03:00'),
  timeZone: 'America/Sao_Paulo',
};
const fill = (text: string, name: string, sender = 'bot') =>
  fillVariables(text, { ...sources, customer: { name, number: '5531988770009', email: '' } }, sender);

it.each([
  ['{{ms}}, {{firstName}}!', 'Boa noite!'],
  ['Oi, *{{name}}*, tudo bem?', 'Oi, tudo bem?'],
  ['Oi {nome} tudo bem?', 'Oi tudo bem?'],
  ['{{firstName}}, sua moto chegou.', 'Sua moto chegou.'],
  ['Pronto!\nObrigado, {{name}}', 'Pronto!\nObrigado'],
  ['Olá, {{ firstName | cliente }}!', 'Olá, cliente!'],
])('leaves a missing name out of %j', (text, read) => {
  for (const name of ['5531988770009', '+55 31 98877-0009', '.', '🌸']) expect(fill(text, name)).toBe(read);
});

it('reads a name in any case, with or without accents, in one pair of braces or two', () => {
  expect(fill('{Nome} {{NOME}} {{FirstName}} {número} {x}', '🌸 Ana')).toBe(
    '🌸 Ana 🌸 Ana Ana 5531988770009 {x}',
  );
  expect(['{{Nome}} {x}', '{{primeiro nome}}', '{{x|y}}'].map((text) => unknownVariableIn(text, []))).toEqual(
    [undefined, '{{primeiro nome}}', '{{x|y}}'],
  );
  expect(unknownVariableIn('{sm} {nmoe}', [])).toBe('{nmoe}');
  expect(unknownVariableIn('{LOJA} {cidade}', [], ['loja'])).toBe('{cidade}');
});

it.each([
  ['Olá {{cliente}}, bem-vindo!', 'Olá, bem-vindo!'],
  ['Recebemos. Seu código é {{codigo}}. Aguarde!', 'Recebemos. Aguarde!'],
  ['Escolha:\n\nE-mail: {{email}}\n\n*1* - Vendas {{loja}}', 'Escolha:\n\n*1* - Vendas'],
])("leaves no hole and no raw name in a bot's stored %j", (text, read) => {
  expect(fill(text, 'Ana')).toBe(read);
});

it("leaves another system's braces as typed, and refuses a hole that a person can correct", () => {
  expect(fill('a{{x9}}b /users/{name} {{name}}', 'Ana', 'api')).toBe('a{{x9}}b /users/{name} Ana');
  for (const sender of ['agent', 'api', 'schedule', 'campaign'])
    expect(() => fill('Enviei para {{email}}', 'Ana', sender)).toThrow('ERR_VARIABLE_UNFILLED');
});

it("lets no variable of a company's own stand for the recipient or the clock", () => {
  const own = Object.entries({ Nome: 'Loja', hora: '14h', Cidade: 'Betim', cidade: 'betim' }).map(
    ([key, value]) => ({ key, value }),
  );
  const text = '{nome} {NOME} {Nome} {hora} {Hora} {{hora}} {Cidade} {cidade} {{CIDADE}}';
  expect(fillVariables(text, { ...sources, customer: { name: 'Ana' }, own }, 'campaign')).toBe(
    'Ana Ana Loja 14h 14h 21:00:00 Betim betim Betim',
  );
});

it('never reads a value as a template', async () => {
  const pieces = fc.constantFrom('{', '}', '{{', '}}', '|', 'protocol', 'nome', '$&', ' ', 'x');
  const check = fc.property(fc.array(pieces), (written) => {
    const value = `A${written.join('')}`;
    return fill(`{{name}} ${asPlainText(value)} {{protocol}}`, value) === `${value} ${value} 77`;
  });
  await fc.assert(check, { seed: 5, numRuns: 2000 });
});
