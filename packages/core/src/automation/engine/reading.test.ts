import { expect, it } from 'vitest';
import { isThanksInSurvey, scoreBeforeMore, scoreIn } from './scores.ts';
import { choiceAskedIn, choiceMentionedIn } from './sentences.ts';
import { initialState } from './state.ts';

const menu = ['Vendas', 'Peças', 'Peças usadas', 'Financeiro', 'Tarde', '6.000 km'].map((title, index) => ({
  option: String(index + 1),
  title,
}));

it.each([
  ['quero falar com vendas por favor', 'Vendas'],
  ['Boa tarde, a 2 por favor', 'Peças'],
  ['I would like to talk to vendas', 'Vendas'],
  ['hola, quiero la opción 4', 'Financeiro'],
  ['finaceiro', 'Financeiro'],
  ['vednas', 'Vendas'],
  ['tem essa peça aí?', 'Peças'],
  ['vocês têm peças usadas?', 'Peças usadas'],
  ['me passa no financeiro', 'Financeiro'],
  ['Boa tarde!', undefined],
  ['não é com vendas', undefined],
  ['no quiero vendas', undefined],
  ['vendas ou financeiro?', undefined],
  ['tenho 2 motos', undefined],
  ['1.000 km', undefined],
  ['por favor', undefined],
])('reads %j at a menu as %s', (text, title) =>
  expect((choiceAskedIn(menu, text) ?? choiceMentionedIn(menu, text))?.title).toBe(title),
);

const longer = [
  'Agenda da oficina',
  '2ª via de boleto',
  'Falar com um atendente',
  'Não recebi o pedido',
  'Motos novas',
  'Motos usadas',
].map((title, index) => ({ option: String(index + 1), title }));

it.each([
  ['boleto', '2ª via de boleto'],
  ['segunda via do boleto', '2ª via de boleto'],
  ['atendente por favor', 'Falar com um atendente'],
  ['ofissina', 'Agenda da oficina'],
  ['moto usada', 'Motos usadas'],
  ['motos', undefined],
  ['via', undefined],
  ['recebi o pedido', undefined],
  ['já paguei o boleto', undefined],
  ['boleto não', undefined],
])('reads %j, a part of a title, as %s', (text, title) =>
  expect(choiceAskedIn(longer, text)?.title).toBe(title),
);

const asking = initialState('survey', { surveyUntil: 1, thanksUntil: 1 });

it.each([
  ['3 obrigado', 3],
  ['Obrigada! Nota 2', 2],
  ['Muito satisfeito, valeu!', 3],
  ['muito obrigado, satisfeito', 2],
  ['muito insatisfeito', 1],
  ['3 - Muito satisfeito', 3],
  ['2️⃣ gracias', 2],
  ['1 péssimo atendimento', 1],
  ['Obrigado!', 'thanks'],
  ['ok, thank you so much', 'thanks'],
  ['👍🏽', 'thanks'],
  ['1, a moto voltou com o mesmo defeito', '1 and a ticket'],
  ['nota 3 mas falta a nota fiscal', '3 and a ticket'],
  ['2 pneus, por favor', 'a ticket'],
  ['1 ou 2', 'a ticket'],
  ['2,5', 'a ticket'],
  ['3?', 'a ticket'],
  ['nada satisfeito', 'a ticket'],
  ['não estou satisfeito', 'a ticket'],
  ['Bom dia', 'a ticket'],
  ['Obrigado, e o boleto?', 'a ticket'],
  ['', 'a ticket'],
])('reads %j in a survey as %s', (text, meaning) => {
  const ticket = [scoreBeforeMore(asking, text, 0), 'a ticket'].filter(Boolean).join(' and ');
  expect(scoreIn(text) ?? (isThanksInSurvey(asking, text, 0) ? 'thanks' : ticket)).toBe(meaning);
});
