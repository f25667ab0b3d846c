import { HOUR } from '@balcao/core';
import { expect, it } from 'vitest';
import { startProduct } from '../support/product.ts';
import { givenAutomatedShop } from '../support/rules.ts';
import { expectAccessible, fill, goTo, LAPTOP, press, startBrowser } from './browser.ts';

const product = await startProduct();
const { signInAs } = await startBrowser(product);

it('writes a sequence and a rule, rehearses them, turns them on, and stops the sequence from the chat', async () => {
  const shop = await givenAutomatedShop(product);
  const { customer, ticket } = await shop.attending('Tem a azul?', 'Ivo Prado');
  await shop.delivered(ticket, 'Temos, e o preço é bom');
  await shop.after(3 * HOUR);
  const page = await signInAs(shop.admin, { at: '/sequences', ...LAPTOP });
  const dialog = (name) => page.getByRole('dialog', { name });

  await press(page, 'Nova sequência');
  await fill(page, { Nome: 'Insistir', Texto: 'Última chance' });
  await press(page, 'Salvar');
  await press(dialog('Ensaio: Insistir'), 'Ligar');
  await page.getByRole('switch', { name: 'Ligada: Insistir', checked: true }).waitFor();

  await goTo(page, 'Automação', 'Regras');
  await press(page, 'Nova regra');
  await fill(page, { Nome: 'Retomar', Texto: 'Ainda aí, {{firstName}}?' });
  await press(page, 'Texto da mensagem');
  await fill(page, { Valor: 'preço' });
  await press(page, 'Adicionar ação');
  await page.getByLabel('Ação 2', { exact: true }).selectOption('sequence.start');
  await page.getByLabel('Sequência', { exact: true }).selectOption({ label: 'Insistir' });
  await expectAccessible(page);
  await press(page, 'Salvar');

  const rehearsal = dialog('Ensaio: Retomar');
  await rehearsal
    .getByRole('listitem')
    .filter({ hasText: 'Ivo Prado' })
    .getByText('Ainda aí, Ivo?')
    .waitFor();
  expect(customer.inbox()).toHaveLength(1);
  await rehearsal.getByRole('switch', { name: /Incluir quem/ }).check();
  await press(rehearsal, 'Ligar e incluir 1');
  await expect.poll(() => customer.inbox().at(-1)).toBe('Ainda aí, Ivo?');
  await page
    .getByText('O cliente não responde ao atendente por 2 h, se Texto da mensagem contém “preço”')
    .waitFor();

  await press(page, 'Histórico: Retomar');
  const entry = dialog('Histórico: Retomar').getByRole('listitem').filter({ hasText: 'Agiu' });
  await page.goto(await entry.getByRole('link', { name: 'Ivo Prado' }).getAttribute('href'));
  await page.getByText('A regra “Retomar” agiu').waitFor();
  await press(page, 'Opções do ticket');
  await page.getByRole('menuitem', { name: 'Sequências' }).click();
  await press(page, 'Parar Insistir');
  await page.getByText('Ester parou a sequência “Insistir”').waitFor();
});
