import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, expect, it } from 'vitest';
import { connected } from '../conformance/driver.ts';
import { userToken } from '../siteChat/driver.ts';
import { givenFlow, inLine } from '../support/flows.ts';
import { givenCompany, until } from '../support/given.ts';
import { picture } from '../support/media.ts';
import { startProduct } from '../support/product.ts';
import { expectAccessible, fill, PHONE, press, REFUSED_CALL, reply, see, startBrowser } from './browser.ts';

const product = await startProduct();
const { visit, signInAs } = await startBrowser(product);

/** A shop's site, with a strict policy of its own. Its query goes into the script tag. */
const site = createServer((request, response) => {
  const {
    key,
    user = '',
    lang = 'pt-BR',
  } = Object.fromEntries(new URL(request.url, product.url).searchParams);
  response.setHeader('Content-Security-Policy', `default-src ${product.url}; img-src data:`);
  response.setHeader('Content-Type', 'text/html; charset=utf-8');
  response.end(`<!doctype html><html lang="${lang}"><title>Urbana 160</title><link rel="icon" href="data:,">
    <meta name="viewport" content="width=device-width, initial-scale=1"><main><h1>Loja</h1></main>
    <script src="${product.url}/widget.js" data-key="${key}" data-user="${user}" async></script></html>`);
});
await once(site.listen(0, '127.0.0.1'), 'listening');
afterAll(() => site.close().closeAllConnections());
const host = `localhost:${site.address().port}`;

const { admin } = await givenCompany(product);
const addChat = (name, siteChat) => connected(admin, { name, channel: 'siteChat', siteChat });
const pageOf = (line, more = '') => `http://${host}/urbana?key=${line.siteChat.key}${more}`;
const chatIn = (page) => page.frameLocator('iframe');
const linesIn = (page) => chatIn(page).getByRole('log').getByRole('paragraph').allTextContents();

async function answer(name, body) {
  const { id } = await until(async () =>
    (await admin.get('/tickets?showAll=true')).tickets.find(({ contact }) => contact.name === name),
  );
  await admin.put(`/tickets/${id}`, { status: 'open' });
  return admin.post(`/messages/${id}`, { body });
}

it("talks from another origin's page: a form, buttons, a file, and the same history after a reload and in another tab", async () => {
  const line = await addChat('Site', { sites: [host], asksName: true, welcome: 'Procurando uma moto?' });
  const choices = [
    { id: 'a', title: 'Azul' },
    { id: 'p', title: 'Preta' },
  ];
  await givenFlow(
    admin,
    inLine([{ type: 'choice', text: 'Qual *cor*?', choices }], [{ kind: 'keyword', words: ['cores'] }]),
  );
  const page = await visit(pageOf(line, '&utm_source=google'), { expected: /ERR_INTERNET_DISCONNECTED/ });
  await page.getByRole('button', { name: 'Abrir o chat' }).waitFor();
  expect(page.frames()).toHaveLength(1);

  await page.goto(pageOf(line));
  await press(page, 'Abrir o chat');
  const chat = chatIn(page);
  await see(chat, 'Procurando uma moto?');
  await fill(chat, { Nome: 'Lia Prado' });
  await press(chat, 'Começar a conversa');
  await reply(chat, 'cores');
  await press(chat, 'Preta');
  await see(chat, 'Uma pessoa da nossa equipe');
  await chat
    .locator('input[type=file]')
    .setInputFiles({ name: 'troca.png', mimeType: 'image/png', buffer: picture() });
  await expect
    .poll(() => chat.getByAltText('troca.png').evaluate((image) => image.naturalWidth))
    .toBeGreaterThan(0);
  const { ticketId } = await answer('Lia Prado', '<b>Temos</b> sim');
  const lines = ['cores', 'Qual cor?', 'Preta', expect.stringContaining('Uma pessoa'), '<b>Temos</b> sim'];
  await expect.poll(() => linesIn(page)).toEqual(lines);
  await expectAccessible(page.frames()[1]);
  expect((await admin.get(`/tickets/${ticketId}`)).contact.origin).toMatchObject({
    kind: 'site',
    name: 'google',
  });

  await page.context().setOffline(true);
  await reply(chat, 'Sem sinal');
  await see(chat, 'Enviando…');
  await chat.getByRole('textbox', { name: 'Mensagem' }).fill('Rascunho');
  await page.route('**/api/site-chat/messages', (route) => route.abort('internetdisconnected'));
  await page.context().setOffline(false);
  await page.goto('about:blank');
  await page.unrouteAll();
  await page.goto(pageOf(line));
  await expect.poll(() => linesIn(page)).toEqual([...lines, 'Sem sinal']);
  expect(await chat.getByRole('textbox', { name: 'Mensagem' }).inputValue()).toBe('Rascunho');

  await chat.getByRole('textbox', { name: 'Mensagem' }).press('Escape');
  await page.locator('iframe').waitFor({ state: 'hidden' });
  const tab = await page.context().newPage();
  await tab.goto(pageOf(line));
  await answer('Lia Prado', 'Ainda aí?');
  await press(tab, 'Abrir o chat, mensagens novas: 1');
  await expect.poll(() => linesIn(tab)).toEqual([...lines, 'Sem sinal', 'Ainda aí?']);
  await page.getByRole('button', { name: 'Abrir o chat', exact: true }).waitFor();
});

it("fills a phone, speaks the page's language, and shows a signed-in user's history to nobody after them", async () => {
  const line = await addChat('Área do cliente', { sites: [host] });
  const { secret } = await admin.get(`/whatsapp/${line.id}/site-secret`);
  const page = await visit(pageOf(line, `&lang=es&user=${userToken(secret, { sub: 7, name: 'Ana Lima' })}`), {
    ...PHONE,
    expected: REFUSED_CALL,
  });
  await press(page, 'Abrir el chat');
  const chat = chatIn(page);
  await fill(chat, { Mensaje: 'Mi pedido' });
  await press(chat, 'Enviar');
  await answer('Ana Lima', 'Ya salió');
  await expect.poll(() => linesIn(page)).toEqual(['Mi pedido', 'Ya salió']);
  // What a keyboard leaves of the screen.
  await page.setViewportSize({ width: 360, height: 400 });
  await expect
    .poll(() => page.locator('iframe').boundingBox())
    .toEqual({ x: 0, y: 0, width: 360, height: 400 });

  const refusal = await page.evaluate(
    (token) => window.balcao.identify(token).catch(({ code }) => code),
    userToken('outro', { sub: 7 }),
  );
  expect(refusal).toBe('ERR_SITE_USER_TOKEN');
  await see(chat, '¿Cómo podemos ayudar?');
  expect(await linesIn(page)).toEqual([]);
  await page.evaluate((token) => window.balcao.identify(token), userToken(secret, { sub: 7 }));
  await expect.poll(() => linesIn(page)).toEqual(['Mi pedido', 'Ya salió']);
});

it('draws nothing on a site that is not listed, which cannot frame the chat either', async () => {
  const line = await addChat('Outra loja', { sites: ['outra.test'] });
  const page = await visit('about:blank', { expected: /403|permitidos|frame-ancestors/ });
  const hearing = (pattern) => page.waitForEvent('console', (entry) => pattern.test(entry.text()));
  await Promise.all([hearing(/não está entre os sites permitidos/), page.goto(pageOf(line))]);
  expect(await page.getByRole('button').count()).toBe(0);
  const src = `${product.url}/widget/chat/${line.siteChat.key}`;
  await Promise.all([
    hearing(/frame-ancestors/),
    page.evaluate(
      (address) => document.body.append(Object.assign(document.createElement('iframe'), { src: address })),
      src,
    ),
  ]);
});

it('takes a new admin from the first steps to an answered conversation, with no outside account', async () => {
  const company = await givenCompany(product);
  const page = await signInAs(company.admin);
  await press(page, 'Ou comece pelo chat do site');
  const [tab] = await Promise.all([
    page.context().waitForEvent('page'),
    page.getByRole('link', { name: 'Abrir a página de teste' }).click(),
  ]);
  await press(tab, 'Abrir o chat');
  await reply(chatIn(tab), 'Tem a azul?');

  await page.getByRole('tab', { name: 'Aguardando 1' }).click();
  await press(page, 'Aceitar');
  await see(page, /Chat do site · Protocolo/);
  await reply(page, 'Temos sim!');
  await see(chatIn(tab), 'Temos sim!');
});
