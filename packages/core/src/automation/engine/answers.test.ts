import { DateTime } from 'luxon';
import { expect, it } from 'vitest';
import { answerIn } from './answers.ts';
import { asksForPerson, asksToTalk } from './asksForPerson.ts';

const today = DateTime.fromISO('2027-03-31');
const CITY = { key: 'cidade', label: 'Cidade', type: 'text', choices: [] };
const read = (type, written, field = null, question = 'Qual?') =>
  answerIn(
    [written].flat().map((text) => ({ text })),
    { type, field, question, language: 'pt', today },
  );

it.each([
  ['email', 'meu email é Ana.S@Loja.com.br.', 'ana.s@loja.com.br'],
  ['email', 'ana @ loja.com', 'ana@loja.com'],
  ['email', ['ana@loja.co', 'ops, ana@loja.com', 'obrigada'], 'ana@loja.com'],
  ['email', 'ana@gmail.con', undefined],
  ['email', 'joão@loja.com', undefined],
  ['email', 'a@loja.com ou b@loja.com', undefined],
  ['email', 'ana. silva@gmail.com', undefined],
  ['email', 'ana@uol.com. br', undefined],
  ['money', '1,5 mi', 1_500_000],
  ['money', '10x', undefined],
  ['money', 'vou ver e falo dia 10', undefined],
  ['money', 'não tenho 5 mil', undefined],
  ['date', 'te mando amanhã', undefined],
  ['date', 'pode ser depois de amanhã', '2027-04-02'],
  ['number', 'tenho 35 anos', 35],
  ['number', 'Duas', 2],
  ['number', '12.000 km', 12_000],
  ['number', '1,75', 1.75],
  ['number', 'entre 2 e 3', undefined],
  ['money', 'R$ 1.500', 1500],
  ['money', 'R$1.500,90 à vista', 1500.9],
  ['money', 'até 2,5 mil', 2500],
  ['money', '20k', 20_000],
  ['money', '1 milhão', 1_000_000],
  ['money', '2 mil e quinhentos', undefined],
  ['money', '12x de 300', undefined],
  ['date', 'nasci em 5/3/1990', '1990-03-05'],
  ['date', '1º de março de 1990', '1990-03-01'],
  ['date', '05031990', '1990-03-05'],
  ['date', '1990-03-05', '1990-03-05'],
  ['date', 'amanhã de manhã', '2027-04-01'],
  ['date', 'hoje não, amanhã', undefined],
  ['date', '5/3/90', undefined],
  ['date', '31/02/1990', undefined],
  ['taxId', 'CPF 529 982 247 25', '52998224725'],
  ['taxId', '12.ABC.345/01DE-35', '12ABC34501DE35'],
  ['taxId', '529.982.247-26', undefined],
])('reads as %s %j', (type, written, value) => expect(read(type, written)).toBe(value));

it.each([
  ['Sou de São Paulo!', 'São Paulo'],
  [['oi', 'Ribeirão', 'Preto', 'obrigado'], 'Ribeirão Preto'],
  [['Campnas', '*Campinas'], 'Campinas'],
  ['quanto custa?', undefined],
  ['👍', undefined],
  ['Campinas, e vcs?', 'Campinas'],
  ['deixa pra la, nao quero mais', undefined],
  ['quanto custa o plano', undefined],
  ['não quero informar', undefined],
  ['ana2@loja.com', undefined],
  [['Campinas - SP 😀', 'quero saber o preço'], 'Campinas - SP'],
  [['Santos', 'não, é Guarujá'], 'Guarujá'],
])('reads as a city %j', (written, value) => expect(read('text', written, CITY)).toBe(value));

it('takes a question where one was invited, a sentence where it may answer, and only a name as a name', () => {
  const [other, name] = ['interesse', 'name'].map((key) => ({ ...CITY, key, label: '' }));
  expect(read('text', 'Quanto custa?', other, 'Qual a sua dúvida?')).toBe('Quanto custa?');
  expect(['quero a CG 160', 'não entendi'].map((text) => read('text', text, other))).toEqual([
    'quero a CG 160',
    undefined,
  ]);
  expect(read('text', 'Oi, me chamo Ana Lúcia', name)).toBe('Ana Lúcia');
  for (const text of ['quero um orçamento', 'não', 'sou cliente'])
    expect(read('text', text, name)).toBeUndefined();
});

it.each([
  'Atendente',
  'atendete pfv',
  'quero falar com alguém',
  'não quero robô, quero um humano',
  'nao quero robo quero atendente',
  'posso falar com um vendedor?',
  'uma pessoa por favor',
  'I want to talk to a real person',
  'quiero hablar con un asesor',
])('hears a call for a person in %j', (text) => expect(asksForPerson(text)).toBe(true));

it.each([
  'não quero falar com atendente',
  'sou atendente de farmácia',
  'pessoa física',
  'a atendente foi ótima',
  'quero uma pessoa jurídica',
  'mesa para uma pessoa',
  'atendente@loja.com',
  'Campinas',
])('hears none in %j', (text) => expect(asksForPerson(text)).toBe(false));

it('hears a wish to talk to a department, but not to a spouse', () =>
  expect(['quero falar com o financeiro', 'vou falar com meu marido'].map(asksToTalk)).toEqual([
    true,
    false,
  ]));
