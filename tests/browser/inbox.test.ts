import { expect, it } from 'vitest';
import { givenShop } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import {
  bubblesIn,
  expectAccessible,
  press,
  REFUSED_CALL,
  reply,
  see,
  startBrowser,
  threadOf,
} from './browser.ts';

const product = await startProduct();
const { signInAs } = await startBrowser(product);

const minutesAgo = (minutes) => new Date(Date.now() - minutes * 60_000).toISOString();

/** A second login would end the session that the test's own calls use. */
async function givenShopWithSharedLogins() {
  const shop = await givenShop(product);
  await shop.admin.put('/settings/singleSession', { value: 'disabled' });
  return shop;
}

async function openAsAgent(shop, name, options = {}) {
  const page = await signInAs(shop.agent, options);
  await page.getByRole('link', { name }).click();
  await threadOf(page).getByRole('paragraph').first().waitFor();
  return page;
}

it('shows a late message where it was sent, live and after a reload', async () => {
  const shop = await givenShopWithSharedLogins();
  const davi = shop.customer('Davi Nogueira');
  const { id } = await davi.write('Melhor a preta', { sentAt: minutesAgo(15) });
  await shop.agent.put(`/tickets/${id}`, { status: 'open', userId: shop.agent.id });
  const page = await openAsAgent(shop, 'Davi Nogueira');

  await davi.write('Quero a azul', { sentAt: minutesAgo(20) });
  await expect.poll(() => bubblesIn(page)).toEqual(['Quero a azul', 'Melhor a preta']);
  await see(page.getByRole('link', { name: 'Davi Nogueira' }), 'Melhor a preta');
  await page.reload();
  await expect.poll(() => bubblesIn(page)).toEqual(['Quero a azul', 'Melhor a preta']);
});

it('loads history on scroll, into the earlier ticket, without moving the line being read', async () => {
  const shop = await givenShopWithSharedLogins();
  const { customer, ticket: earlier } = await shop.attending('Primeira conversa');
  await shop.agent.put(`/tickets/${earlier.id}`, { status: 'closed' });
  for (let line = 1; line < 70; line++) await customer.send(`Linha ${line}.`);
  const ticket = await customer.write('Linha 70.');
  await shop.agent.put(`/tickets/${ticket.id}`, { status: 'open', userId: shop.agent.id });
  await shop.agent.post(`/tickets/${ticket.id}/read`);
  const page = await openAsAgent(shop, customer.name);
  const thread = threadOf(page);
  const gapToEnd = () => thread.evaluate((box) => box.scrollHeight - box.scrollTop - box.clientHeight);
  const toTop = () => thread.evaluate((box) => box.scrollTo(0, 0));
  await customer.send('Linha 71.');
  await see(thread, 'Linha 71.');
  await expect.poll(gapToEnd).toBeLessThan(2);

  const held = Promise.withResolvers();
  await page.route('**/messages/*cursor*', (route) => held.promise.then(() => route.continue()));
  const top = async () => (await thread.getByText('Linha 22.').boundingBox()).y;
  await toTop();
  await see(thread, 'Linha 21.');
  const before = await top();
  held.resolve(undefined);
  await thread.getByText('Linha 20.').waitFor();
  await expect.poll(async () => Math.abs((await top()) - before)).toBeLessThan(2);

  await expect.poll(() => toTop().then(() => bubblesIn(page))).toContain('Primeira conversa');
  await see(thread, `Início do ticket ${ticket.protocol}`);

  await page.getByRole('button', { name: 'Ir para o fim' }).waitFor();
  await customer.send('Ainda aí?');
  await press(page, '1 nova');
  await see(thread, 'Ainda aí?');
  await expect.poll(gapToEnd).toBeLessThan(2);
});

it('shows a refusal with its reason, a dropped connection and a colleague taking over', async () => {
  const shop = await givenShopWithSharedLogins();
  const { customer, ticket } = await shop.attending();
  const page = await openAsAgent(shop, customer.name, { expected: REFUSED_CALL });

  await product.whatsapp.setFaults({ number: customer.number, refuseWith: 463 });
  await reply(page, 'Oferta');
  await see(page, 'O WhatsApp não deixou iniciar');
  await product.whatsapp.setFaults({ number: customer.number, refuseWith: null });
  await press(page, 'Tentar novamente');
  await expect.poll(customer.inbox).toEqual(['*Rui:*\nOferta']);

  await shop.admin.delete(`/whatsappsession/${shop.line.id}`);
  await see(page, `A conexão ${shop.line.name} está fora do ar`);
  await expectAccessible(page);

  const composer = page.getByRole('textbox', { name: 'Mensagem' });
  await composer.fill('Rascunho');
  await shop.admin.put(`/tickets/${ticket.id}`, { userId: shop.admin.id });
  await see(page, 'Ester assumiu este ticket.');
  await shop.admin.put(`/tickets/${ticket.id}`, { userId: shop.agent.id });
  await page.getByRole('link', { name: customer.name }).click();
  expect(await composer.inputValue()).toBe('Rascunho');
});

it('tells the slower of two agents who accepted first', async () => {
  const shop = await givenShopWithSharedLogins();
  const { id } = await shop.customer().write('Olá');
  const denise = await shop.user({ name: 'Denise', queueIds: [shop.sales.id] });
  const page = await signInAs(denise, { expected: REFUSED_CALL });
  await page.route(`**/tickets/${id}`, async (route) => {
    await shop.agent.put(`/tickets/${id}`, { status: 'open', userId: shop.agent.id });
    await route.continue();
  });
  await page.getByRole('tab', { name: 'Aguardando' }).click();
  await press(page, 'Aceitar');
  await see(page, 'Rui está atendendo este contato, na fila Vendas.');
  await expect.poll(() => page.getByRole('button', { name: 'Aceitar' }).count()).toBe(0);
});

it('shows one pane at a time on a phone, where Enter breaks the line', async () => {
  const shop = await givenShopWithSharedLogins();
  const { customer } = await shop.attending('x'.repeat(300));
  const phone = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };
  const page = await openAsAgent(shop, customer.name, phone);
  await reply(page, 'Um');
  await page.keyboard.type('Dois');
  await press(page, 'Enviar');
  await expect.poll(customer.inbox).toEqual(['*Rui:*\nUm\nDois']);
  expect(await threadOf(page).evaluate((box) => box.scrollWidth)).toBeLessThanOrEqual(360);
  await expectAccessible(page);
  await page.goBack();
  await page.getByRole('link', { name: customer.name }).waitFor();
});
