import { afterAll, beforeAll, expect, it } from 'vitest';
import { violationsOn } from '../../../../tests/browser/accessibility.ts';
import { launchLeanChromium } from '../../../../tests/browser/chromium.ts';
import { connect, logIn } from '../testing/linkedDevice.ts';
import { jidOf, newCustomer, SHOP, until, useShop } from '../testing/shop.ts';

const shop = useShop();
let browser;
beforeAll(async () => {
  browser = await launchLeanChromium();
});
afterAll(() => browser.close());

async function openPhone(query = '', locale = 'pt-BR') {
  const page = await (await browser.newContext({ locale })).newPage();
  page.setDefaultTimeout(20_000);
  await page.goto(`${shop.sandbox.url}/?${query}`);
  return page;
}
const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();

it('links a number, chats with ticks through a reload, and unlinks', async () => {
  const [company, customer] = [newCustomer(), newCustomer()];
  const page = await openPhone();
  const { auth, qr, closed } = connect(shop.sandbox);
  await press(page, 'Aparelhos');
  await page.getByLabel('Número da empresa').fill(company);
  await page.getByLabel('Texto do QR code').fill(await qr);
  expect(await violationsOn(page)).toEqual([]);
  await press(page, 'Conectar');
  expect(await closed).toBe(515);
  const client = await logIn(shop.sandbox, auth);
  const updates = client.heard('messages.update');

  await page.getByLabel('Seu nome').fill('Ana');
  await page.getByLabel('Seu número').fill(customer);
  await page.getByRole('textbox', { name: 'Mensagem' }).fill('<b>Oi</b>');
  await press(page, 'Enviar');
  const { key, pushName } = await until(() => client.messages[0]);
  expect([key.remoteJidAlt, pushName]).toEqual([jidOf(customer), 'Ana']);
  await page.getByRole('img', { name: 'Entregue' }).waitFor();
  await client.socket.readMessages([key]);
  await client.socket.sendMessage(key.remoteJid, { text: 'Bom dia', linkPreview: null });
  await until(() => updates.flat().some(({ update }) => update.status === 4));

  await page.reload();
  await page.getByRole('img', { name: 'Lida' }).waitFor();
  expect(await page.getByRole('log').locator('p').allTextContents()).toEqual(['<b>Oi</b>', 'Bom dia']);
  expect(await violationsOn(page)).toEqual([]);
  await press(page, 'Aparelhos');
  await press(page.getByRole('listitem', { name: company }), 'Desvincular');
  expect(await client.closed).toBe(401);
});

it("speaks the browser's language, and keeps a text that it could not send", async () => {
  const page = await openPhone(`number=12&to=${SHOP}`, 'es-AR');
  await page.getByRole('textbox', { name: 'Mensaje' }).fill('Hola');
  await page.keyboard.press('Enter');
  await page.getByRole('alert').getByText('código del país').waitFor();
  expect(await page.getByRole('textbox', { name: 'Mensaje' }).inputValue()).toBe('Hola');
});

it('attaches, quotes, reacts, edits, deletes and shows typing', async () => {
  const number = newCustomer();
  const page = await openPhone(`number=${number}&to=${SHOP}`);
  const bubble = (index) => page.getByRole('article').nth(index);
  const choose = async (index, name) => {
    await press(bubble(index), 'Opções');
    await press(bubble(index), name);
  };
  const write = async (text) => {
    await page.getByRole('textbox', { name: 'Mensagem' }).fill(text);
    await press(page, 'Enviar');
  };
  await write('Rua 12');
  await bubble(0).getByRole('img', { name: 'Entregue' }).waitFor();
  await choose(0, 'Editar');
  await write('Rua 21');
  await bubble(0).getByText('Editada').waitFor();
  await choose(0, 'Responder');
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'nº 3.pdf', mimeType: 'application/pdf', buffer: Buffer.from('PDF') });
  await bubble(1).getByRole('link', { name: 'nº 3.pdf' }).waitFor();
  await press(page, 'Anexar');
  await press(page, 'Localização');
  await bubble(2).getByRole('img', { name: 'Entregue' }).waitFor();
  await choose(2, 'Apagar');
  await choose(0, '👍');
  await shop.client.socket.sendPresenceUpdate('composing', jidOf(number));
  await page.getByText('Digitando…').waitFor();
  const chat = () => shop.whatsapp.chat({ number, with: SHOP });
  await until(() => chat()[0].reactions.length);
  expect(chat()).toMatchObject([
    { text: 'Rua 21', reactions: [{ emoji: '👍' }] },
    { kind: 'document', quotes: chat()[0].id },
    { deleted: true },
  ]);
});
