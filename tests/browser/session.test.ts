import { expect, it } from 'vitest';
import { givenCompany, givenShop } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { bubblesIn, press, REFUSED_CALL, reply, see, startBrowser, threadOf } from './browser.ts';

const product = await startProduct();
const { signInAs } = await startBrowser(product);

const HOUR = 3_600_000;
const NO_NETWORK = /ERR_INTERNET_DISCONNECTED|ERR_CONNECTION|WebSocket/;

it('ends the earlier session on a second login, and says why', async () => {
  const { admin } = await givenCompany(product);
  const first = await signInAs(admin, { expected: REFUSED_CALL });
  await signInAs(admin);
  await see(first, 'Sua conta foi acessada em outro computador.');
  expect(first.url()).toMatch(/\/login$/);
});

it('keeps two tabs signed in through reloads and expiries, and signs both out', async () => {
  const shop = await givenShop(product);
  const { customer, ticket } = await shop.attending();
  const first = await signInAs(shop.agent, { at: `/tickets/${ticket.uuid}`, expected: REFUSED_CALL });
  const second = await first.context().newPage();
  await second.goto(first.url());
  const tabs = [first, second];
  const bothSee = (text) => Promise.all(tabs.map((tab) => see(threadOf(tab), text)));
  await bothSee('Olá');

  product.clock.advance(HOUR);
  await Promise.all(tabs.map((tab) => tab.reload()));
  await customer.send('Chegou?');
  await bothSee('Chegou?');

  product.clock.advance(HOUR);
  await Promise.all(tabs.map((tab, index) => reply(tab, `Aba ${index}`)));
  await expect.poll(() => customer.inbox().toSorted()).toEqual(['*Rui:*\nAba 0', '*Rui:*\nAba 1']);
  await customer.send('Obrigado');
  await bothSee('Obrigado');

  await press(first, 'Sua conta');
  await first.getByRole('menuitem', { name: 'Sair' }).click();
  await second.waitForURL('**/login');
  product.clock.reset();
});

it('catches up after being offline, and sends what was typed meanwhile', async () => {
  const shop = await givenShop(product);
  const { customer, ticket } = await shop.attending('Posso trocar?', 'Noel Bastos');
  const denise = await shop.user({ name: 'Denise', profile: 'admin' });
  const page = await signInAs(denise, { expected: NO_NETWORK });
  await page.getByRole('link', { name: /Noel Bastos/ }).click();
  await see(threadOf(page), 'Posso trocar?');

  await page.context().setOffline(true);
  await see(page, 'Sem conexão');
  await shop.agent.post(`/messages/${ticket.id}`, { body: 'Troca aprovada' });
  await shop.customer('Lúcia Prado').write('Bom dia');
  await reply(page, 'Até logo');
  await see(threadOf(page), 'Não foi possível falar com o servidor');
  expect(await bubblesIn(page)).toEqual(['Posso trocar?', 'Denise:\nAté logo']);

  await page.context().setOffline(false);
  await expect.poll(() => bubblesIn(page)).toEqual(['Posso trocar?', 'Troca aprovada', 'Denise:\nAté logo']);
  await expect.poll(customer.inbox).toEqual(['Troca aprovada', '*Denise:*\nAté logo']);
  await page.getByRole('tab', { name: 'Aguardando 1' }).click();
  await see(page, 'Lúcia Prado');
  await page.getByText('Sem conexão').waitFor({ state: 'detached' });
});

it('signs nobody out while the server cannot refresh the session', async () => {
  const { admin } = await givenCompany(product);
  const page = await signInAs(admin, { expected: /status of 502|WebSocket/ });
  await page.route('**/refresh_token', (route) => route.fulfill({ status: 502, body: 'Bad gateway' }));
  await page.reload();
  await see(page, 'Não foi possível falar com o servidor');
  await page.unrouteAll();
  await see(page, 'Olá, Ester');
  expect(page.url()).toMatch(/\/tickets$/);
});
