import { expect, it } from 'vitest';
import { during, givenArticle, givenPrompt, scripted } from '../support/ai.ts';
import { givenShop } from '../support/given.ts';
import { asMedia, tone } from '../support/media.ts';
import { startProduct } from '../support/product.ts';
import { expectAccessible, fill, goTo, press, see, startBrowser, threadOf } from './browser.ts';
import { withSharedLogins } from './ticketsScreen.ts';

const product = await startProduct();
const { signInAs } = await startBrowser(product);

it('sets up a prompt, then transcribes, summarises and drafts with it', async () => {
  const shop = await withSharedLogins(await givenShop(product));
  const customer = shop.customer();
  const ticket = await customer.write(
    undefined,
    asMedia('voice', tone(1, '-c:a libopus -f ogg'), 'audio/ogg'),
  );
  await shop.admin.put(`/tickets/${ticket.id}`, { status: 'open' });
  const page = await signInAs(shop.admin, { expected: /status of 502/ });
  const dialog = page.getByRole('dialog');

  await goTo(page, 'Configurações', 'Prompts de IA');
  await press(page, 'Adicionar prompt');
  await fill(dialog, { Nome: 'Loja', Prompt: 'Venda motos.', 'Chave de API': 'sk-segredo' });
  await press(dialog, 'Salvar');
  await see(dialog, 'Informe a fila');
  await expectAccessible(page);
  await dialog.getByLabel('Transfere para').selectOption('Vendas');
  await press(dialog, 'Salvar');
  await press(page, 'Editar Loja');
  await fill(dialog, { Temperatura: '0.4' });
  await press(dialog, 'Salvar');
  await dialog.waitFor({ state: 'detached' });

  const { openAi } = product.ai;
  during(openAi, { transcript: 'Tem a Trilha?', answer: () => ({ content: 'Temos a Trilha.' }) });
  await page.goto(`/tickets/${ticket.uuid}`);
  await press(page, 'Transcrever');
  await see(threadOf(page), 'Tem a Trilha?');

  async function choose(name) {
    await press(page, 'Mais opções de envio');
    await page.getByRole('menuitem', { name }).click();
  }
  during(openAi, { fault: 'noCredit' });
  await choose('Resumir conversa');
  await see(dialog, 'sem créditos');
  openAi.fault = undefined;
  await dialog.getByRole('button', { name: /Tentar/ }).click();
  await see(dialog, 'Temos a Trilha.');
  await page.keyboard.press('Escape');

  const composer = page.getByRole('textbox', { name: 'Mensagem' });
  await composer.fill('Olá! ');
  await choose('Sugerir resposta');
  await expect.poll(() => composer.inputValue()).toBe('Olá! Temos a Trilha.');
  expect(openAi.chats.at(-1).temperature).toBe(0.4);

  openAi.answer = () => ({ content: 'We have it.' });
  await choose('Reescrever ou traduzir');
  await press(dialog, 'Em inglês');
  await press(dialog, 'Trocar meu texto');
  await expect.poll(() => composer.inputValue()).toBe('We have it.');
  await choose('Reescrever ou traduzir');
  await press(dialog, 'Voltar ao original');
  await expect.poll(() => composer.inputValue()).toBe('Olá! Temos a Trilha.');
  expect(await shop.messagesIn(ticket)).toHaveLength(1);
});

it('tells an admin that a model refuses tools, tests unsaved changes, and shows sources and usage', async () => {
  const shop = await withSharedLogins(await givenShop(product));
  await givenPrompt(shop, { model: 'no-tools' });
  await givenArticle(shop.admin, 'Lavagem', 'A lavagem custa R$ 35, com cera.');
  await givenArticle(shop.admin, 'Lavagem nova', 'A lavagem custa R$ 35, com polimento.', 'agents');
  await shop.admin.post('/ai/test-questions', { question: 'Quanto é a lavagem?', facts: ['35 reais'] });
  scripted(product.ai.openAi, { content: 'Sai por R$ 35.' });
  const page = await signInAs(shop.admin);
  await goTo(page, 'Configurações', 'Prompts de IA');
  await see(page, 'no-tools');
  const { uuid } = await shop.customer('Bia').write('Quanto custa a lavagem?');
  await see(page, 'Sem ferramentas');
  await press(page, 'Editar Loja');
  await see(page.getByRole('dialog'), 'não consulta preços');
  await expectAccessible(page);

  await page.getByRole('textbox', { name: 'Prompt', exact: true }).fill('Seja breve.');
  await press(page, 'Testar sem salvar');
  await page.getByLabel('Incluir a fonte').selectOption('Lavagem nova');
  await press(page, 'Rodar');
  await see(page, 'Passaram: 1 de 1');
  expect(product.ai.openAi.chats.at(-1).messages[0].content).toMatch(/Seja breve.*polimento/s);
  await page.keyboard.press('Escape');
  await press(page, 'Cancelar');
  await goTo(page, 'Configurações', 'Uso e resultados');
  await see(page, 'Testes e simulador');
  await expectAccessible(page);

  await page.goto(`/tickets/${uuid}`);
  await press(threadOf(page), '1 fonte');
  await see(page.getByRole('dialog'), 'com cera');
});
