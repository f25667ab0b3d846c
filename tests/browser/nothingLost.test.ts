import { expect, it } from 'vitest';
import { picture } from '../support/media.ts';
import { startProduct } from '../support/product.ts';
import { expectAccessible, fill, press, REFUSED_CALL, reply, see, startBrowser } from './browser.ts';
import { bubbleOf, givenConversation } from './conversation.ts';
import { openTab, rowOf, withSharedLogins } from './ticketsScreen.ts';
import { givenCompany } from '../support/given.ts';

const product = await startProduct();
const { signInAs } = await startBrowser(product);

const expected = new RegExp(`ERR_FAILED|ERR_CONNECTION|WebSocket|${REFUSED_CALL.source}`);
const photo = { name: 'pix.jpg', type: 'image/jpeg', bytes: picture() };
const words = ({ text }) => text.replace('*Rui:*\n', '');
const loseSends = (page, path = '**/api/messages/*', options = {}) =>
  page.route(
    path,
    (route) => (route.request().method() === 'POST' ? route.abort() : route.fallback()),
    options,
  );

it("keeps replies in the order typed, and files through a reload, and a quick message's file with its text", async () => {
  const { page, composer, received } = await givenConversation(product, signInAs, 'Ana Prado', {
    expected,
    async prepare({ shop }) {
      await shop.agent.upload('/quick-messages', 'file', [photo], { shortcode: 'pix', message: 'Nosso Pix' });
      await shop.agent.post('/quick-messages', { shortcode: 'horario', message: 'Das 8 às 18' });
    },
  });
  async function pick(shortcut, text) {
    await composer.fill(shortcut);
    await page.getByRole('option', { name: text }).click();
  }
  const attached = page.getByRole('button', { name: 'Remover pix.jpg' });

  await loseSends(page);
  await reply(page, 'Primeira');
  await rowOf(page, 'Ana Prado').getByRole('img', { name: 'Mensagem não enviada' }).waitFor();
  await page.unrouteAll();
  await reply(page, 'Segunda');
  await expect.poll(() => received().map(words)).toEqual(['Primeira', 'Segunda']);

  await pick('/pix', 'Nosso Pix');
  await attached.waitFor();
  await pick('/horario', 'Das 8 às 18');
  await attached.waitFor({ state: 'detached' });

  await pick('/pix', 'Nosso Pix');
  await attached.waitFor();
  await page.reload();
  await attached.waitFor();
  await loseSends(page);
  await composer.press('Enter');
  await bubbleOf(page, 'Nosso Pix').getByRole('button', { name: 'Tentar novamente' }).waitFor();
  await page.unrouteAll();
  await page.reload();
  await expect
    .poll(() =>
      received()
        .slice(2)
        .map((each) => [words(each), each.kind]),
    )
    .toEqual([['Nosso Pix', 'image']]);
});

it('tells the receiver of a transfer with its note, and shows the sender what they had not sent', async () => {
  const { page, shop, ticket, composer } = await givenConversation(product, signInAs, 'Bia Lemos', {
    expected,
  });
  const colleague = await shop.user({ name: 'Lia', queueIds: [shop.sales.id] });
  const other = await signInAs(colleague, { expected });
  await openTab(other, 'Aguardando 0');

  await loseSends(page);
  await reply(page, 'Consigo 10% de desconto');
  await composer.fill('E o frete é');
  await bubbleOf(page, 'Consigo').getByRole('button', { name: 'Tentar novamente' }).waitFor();
  await shop.admin.put(`/tickets/${ticket.id}`, { userId: colleague.id, note: 'Quer financiar' });
  await see(other, 'Bia Lemos · Transferido por Ester: Quer financiar');
  await see(page.getByRole('alert'), 'E o frete é');
  await page.unrouteAll();
  await page.reload();
  await see(page.getByRole('alert'), 'Consigo 10% de desconto');
  await expectAccessible(page);

  await other.goto(`/tickets/${ticket.uuid}`);
  await see(other, /Ester transferiu.*: Quer financiar/);
  await press(other, 'Transferir');
  await fill(other, { Nota: 'Volta para a fila' });
  await press(other.getByRole('dialog'), 'Transferir');
  await expect
    .poll(async () => (await shop.admin.get(`/tickets/${ticket.id}/timeline`)).at(-1).text)
    .toBe('Volta para a fila');
});

it('warns before resolving over a refused reply, steps through matches, and shows a photo again once online', async () => {
  const { page, customer, thread } = await givenConversation(product, signInAs, 'Caio Reis', {
    expected,
    async prepare({ customer: caio }) {
      for (const text of ['A *moto* azul', 'Ou a moto preta']) await caio.write(text);
    },
  });
  await product.whatsapp.setFaults({ number: customer.number, refuseWith: 463 });
  await reply(page, 'Temos');
  await rowOf(page, 'Caio Reis').getByRole('img', { name: 'Mensagem não enviada' }).waitFor();
  await press(page, 'Resolver');
  await see(page.getByRole('dialog'), 'não chegou ao cliente');
  await press(page, 'Cancelar');

  await page.keyboard.press('Control+k');
  await page.getByRole('dialog').getByRole('combobox').fill('azul moto');
  await see(page.getByRole('dialog'), 'A moto azul');
  await page.getByRole('dialog').getByRole('combobox').fill('moto');
  await page.getByRole('option', { name: /Ou a moto preta/ }).click();
  await press(page, 'Resultado anterior');
  await see(page, 'Resultado 2 de 2');

  await page.route('**/api/public/*', (route) => route.abort());
  await customer.write('', {
    media: { kind: 'image', base64: photo.bytes.toString('base64'), mimetype: photo.type },
  });
  await thread.getByRole('link', { name: /JPG/ }).waitFor();
  await page.setViewportSize({ width: 375, height: 700 });
  await product.api.stop();
  const banner = page.getByText(/Sem conexão/);
  const [strip, menu] = [await banner.boundingBox(), await page.getByRole('banner').boundingBox()];
  await page.unrouteAll();
  await product.api.start();
  expect(strip.y + strip.height).toBeLessThanOrEqual(menu.y);
  await thread.getByRole('img', { name: 'Foto' }).waitFor();
});

it("offers a deleted connection's ticket another connection in place of reopening", async () => {
  const { page, shop, ticket } = await givenConversation(product, signInAs, 'Davi Luz', { expected });
  const other = await shop.connection();
  await shop.admin.delete(`/whatsapp/${shop.line.id}`);
  await page.goto(`/tickets/${ticket.uuid}`);
  await press(page, 'Continuar em outra conexão');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Conexão').selectOption(String(other.id));
  await press(dialog, 'Transferir');
  await expect
    .poll(() => shop.admin.get(`/tickets/${ticket.id}`))
    .toMatchObject({ status: 'pending', whatsappId: other.id });
});

it("keeps a failed chat message, a page's edits and the dashboard's filters, and refuses a save over a colleague's", async () => {
  const { admin, user, queue } = await withSharedLogins(await givenCompany(product));
  const sales = await queue({ name: 'Vendas' });
  const chat = await admin.post('/chats', { title: 'Turno', users: [(await user()).id] });
  const page = await signInAs(admin, { at: `/chats/${chat.uuid}`, expected });

  await loseSends(page, '**/api/chats/*/messages');
  await reply(page, 'Chego às 9');
  await page.getByRole('button', { name: 'Tentar novamente' }).waitFor();
  await page.unrouteAll();

  await page.goto('/');
  await page.getByLabel('Fila', { exact: true }).selectOption('Vendas');
  await page.goto(`/chats/${chat.uuid}`);
  await press(page, 'Tentar novamente');
  await expect
    .poll(() => admin.get(`/chats/${chat.id}/messages`))
    .toMatchObject({ records: [{ message: 'Chego às 9' }] });
  await page.goto('/');
  await expect.poll(() => page.getByLabel('Fila', { exact: true }).inputValue()).toBe(String(sales.id));

  const motorcycle = await admin.post('/motorcycles', { crmId: 'CG', name: 'CG 160', value: '19990' });
  await page.goto('/motos-ativas');
  await page.getByLabel('Editar CG 160').click();
  await page.locator('input[name=name]').fill('CG 160 Fan');
  await page.getByRole('link', { name: 'Voltar' }).click();
  await press(page.getByRole('dialog', { name: 'Sair sem salvar?' }), 'Cancelar');

  await admin.put(`/motorcycles/${motorcycle.id}`, { name: 'CG 160 Titan', value: '21000' });
  await press(page, 'Salvar');
  await see(page, '“CG 160 Titan”');
  expect(await admin.get(`/motorcycles/${motorcycle.id}`)).toMatchObject({ name: 'CG 160 Titan' });
  await press(page, 'Salvar');
  await page.waitForURL('**/motos-ativas');
  const { name, value } = await admin.get(`/motorcycles/${motorcycle.id}`);
  expect([name, Number(value)]).toEqual(['CG 160 Fan', 21_000]);
});
