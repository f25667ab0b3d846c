import { expect, it } from 'vitest';
import { givenShop } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { expectAccessible, fill, LAPTOP, press, REFUSED_CALL, see, startBrowser } from './browser.ts';
import { withSharedLogins } from './ticketsScreen.ts';

const product = await startProduct();
const { signInAs } = await startBrowser(product);
const shop = await withSharedLogins(await givenShop(product));

it('builds a flow by mouse and keyboard, tries it, publishes it, and never saves over a colleague', async () => {
  const expected = new RegExp(`${REFUSED_CALL.source}|ERR_FAILED`);
  const page = await signInAs(shop.admin, { ...LAPTOP, at: '/flows', expected });
  const { keyboard } = page;
  const step = (name: string) => page.getByRole('application').getByRole('group', { name });
  const pick = (name: string) => page.getByRole('menuitem', { name }).click();
  const focusIsOn = (locator) => locator.and(page.locator(':focus')).waitFor();
  const text = page.getByRole('textbox', { name: 'Texto' });

  await press(page, 'Novo fluxo');
  await fill(page, { Nome: 'Boas-vindas' });
  await press(page, 'Criar');
  await press(page, 'Adicionar início');
  await page.getByLabel('Conexão', { exact: true }).selectOption(shop.line.name);
  const address = `${new URL(page.url()).pathname}/draft`;

  await press(step('Início'), 'Adicionar passo em: Depois');
  await pick('Pergunta');
  await text.fill('Qual é o seu e-mail?');
  await page.getByLabel('Tipo de resposta').selectOption('E-mail');
  await page.getByLabel('Guardar em').selectOption('Contato: E-mail');

  // The second step takes no mouse, and is left with no text.
  await text.press('Escape');
  await focusIsOn(step('1. Pergunta'));
  await keyboard.press('Tab');
  await keyboard.press('Enter');
  await focusIsOn(page.getByRole('menuitem', { name: 'Mensagem' }));
  await keyboard.press('Enter');
  await focusIsOn(text);
  await keyboard.press('Escape');
  await focusIsOn(step('2. Mensagem'));

  await press(page, 'Publicar');
  await pick('Escreva o texto');
  await focusIsOn(text);
  await keyboard.type('Obrigado, ');
  await press(page, 'Inserir variável');
  await pick('Primeiro nome');
  await focusIsOn(text);
  await keyboard.press('Escape');
  await focusIsOn(step('2. Mensagem. Obrigado, {{firstName}}'));

  await keyboard.press('Control+c');
  await keyboard.press('Delete');
  await step('2. Mensagem').waitFor({ state: 'detached' });
  await keyboard.press('Control+z');
  await step('2. Mensagem').waitFor();
  await keyboard.press('Control+v');
  await focusIsOn(step('3. Mensagem. Obrigado, {{firstName}}. Nenhum caminho'));
  await press(page, 'Organizar');
  await step('2. Mensagem').locator('.source').dragTo(step('3. Mensagem'));
  await page.getByRole('button', { name: /problema/ }).waitFor({ state: 'detached' });

  // One save loses its answer, and no other gets through. Nothing is lost, and it passes for no colleague's.
  let network = 'losesAnswer';
  await page.route(`**${address}`, async (route) => {
    if (network === 'up' || route.request().method() !== 'PUT') return route.continue();
    if (network === 'losesAnswer') await route.fetch();
    network = 'down';
    await route.abort();
  });
  await step('3. Mensagem').getByText('3. Mensagem').click();
  await text.fill('Até');
  await see(page, 'guardado neste navegador');
  await text.fill('Até já!');
  await page.reload();
  await step('3. Mensagem. Até já!').waitFor();
  await see(page, 'guardado neste navegador');
  network = 'up';
  await see(page, 'Rascunho salvo');

  await press(page, 'Testar');
  for (const [written, answer] of [
    ['Oi', 'Qual é o seu e-mail?'],
    ['ana@example.test', 'Até já!'],
  ]) {
    await fill(page, { 'Escreva como o cliente': written });
    await press(page, 'Enviar');
    await see(page.getByRole('log'), answer);
  }
  await step('3. Mensagem').locator('[data-lit]').waitFor();
  await expectAccessible(page);

  await press(page, 'Publicar');
  await page.getByRole('button', { name: 'Publicado' }).waitFor();
  const customer = shop.customer('Bia Lima');
  await customer.write('Olá');
  await expect.poll(customer.inbox).toEqual(['Qual é o seu e-mail?']);
  await customer.write('bia@example.test');
  await expect.poll(customer.inbox).toEqual(['Qual é o seu e-mail?', 'Obrigado, Bia', 'Até já!']);

  const { revision, graph } = await shop.admin.get(address);
  const theirs = { ...graph, steps: graph.steps.with(2, { ...graph.steps[2], text: 'Até logo!' }) };
  await shop.admin.put(address, { revision, graph: theirs });
  await step('3. Mensagem').press('Enter');
  await text.fill('Tchau!');
  await see(page, 'Um colega salvou este fluxo');
  expect((await shop.admin.get(address)).graph).toEqual(theirs);
  await press(page, 'Descartar as minhas');
  await see(step('3. Mensagem. Até logo!'), 'Passaram 1 · saíram 0');
});
