import { expect, it } from 'vitest';
import { givenCompany } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { expectAccessible, fill, goTo, press, REFUSED_CALL, see, startBrowser } from './browser.ts';

const product = await startProduct({ withWorker: false });
const { signInAs } = await startBrowser(product);
const { dialogflow, typebot } = product.integrations;

it('adds a Typebot, tests and saves a Dialogflow agent, and keeps the Asaas token out of sight', async () => {
  const { admin } = await givenCompany(product);
  await admin.put('/settings/singleSession', { value: 'disabled' });
  const page = await signInAs(admin, { expected: REFUSED_CALL });
  const dialog = page.getByRole('dialog');
  await goTo(page, 'Configurações', 'Integrações');

  await press(page, 'Adicionar integração');
  await fill(dialog, { Nome: 'Triagem', Endereço: typebot.url, 'Expira em (minutos)': '15' });
  await press(dialog, 'Salvar');
  await see(dialog, 'Obrigatório');
  await expectAccessible(page);
  await fill(dialog, { Slug: 'revisao' });
  await press(dialog, 'Salvar');
  await see(page, 'revisao · 127.0.0.1');

  await press(page, 'Adicionar integração');
  await fill(dialog, { Nome: 'Assistente', Endereço: 'deixado pela metade' });
  await dialog.getByRole('combobox', { name: 'Tipo' }).selectOption('dialogflow');
  await fill(dialog, { 'ID do projeto': 'duas-rodas', 'Chave JSON': '{}' });
  await press(dialog, 'Testar');
  await see(dialog, 'Cole todo o arquivo JSON');
  await fill(dialog, { 'Chave JSON': JSON.stringify(dialogflow.keyFile()) });
  await press(dialog, 'Salvar');

  await press(page, 'Editar Assistente');
  expect(await dialog.getByLabel('Chave JSON').inputValue()).toBe('');
  await press(dialog, 'Testar');
  await see(dialog, 'O agente respondeu: Olá!');
  expect((await admin.get('/queueIntegration')).queueIntegrations).toMatchObject([
    { type: 'dialogflow', projectName: 'duas-rodas' },
    { type: 'typebot', typebotExpires: 15, typebotDelayMessage: 1000 },
  ]);

  await page.goto('/settings');
  await fill(page, { 'Token do Asaas': '$aact_segredo' });
  await press(page, 'Salvar');
  await expect.poll(() => admin.get('/settings')).toContainEqual({ key: 'asaas', value: '••••••••' });
  await page.reload();
  expect(await page.getByLabel('Token do Asaas').inputValue()).toBe('••••••••');
});
