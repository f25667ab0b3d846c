import { expect, it } from 'vitest';
import { until } from '../support/given.ts';
import { pdf, picture, probe } from '../support/media.ts';
import { startProduct } from '../support/product.ts';
import { expectAccessible, fill, goTo, press, reply, see, startBrowser } from './browser.ts';
import { launchChromium } from './chromium.ts';
import { bubbleOf, chooseFor, downloadBy, givenConversation } from './conversation.ts';

const product = await startProduct({ settings: { MAX_UPLOAD_BYTES: String(2 ** 20) } });
const { signInAs } = await startBrowser(product, ['--use-fake-device-for-media-stream'], launchChromium);

const open = (name, options = {}) => givenConversation(product, signInAs, name, options);
const bytesOf = async ({ media }) =>
  Buffer.from(await (await fetch(new URL(media.url, product.phoneUrl))).arrayBuffer());
const LOST_CALL = /ERR_FAILED/;
const loseSends = (page) =>
  page.route('**/api/messages/*', (route) =>
    route.request().method() === 'POST' ? route.abort() : route.continue(),
  );

/** Hands the page a photo as the clipboard or a drag would. */
const offerPhoto = (target, how: 'paste' | 'drop') =>
  target.evaluate(
    (element, [type, bytes]) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], `${type}.png`, { type: 'image/png' }));
      const options = { clipboardData: data, dataTransfer: data, bubbles: true, cancelable: true };
      element.dispatchEvent(new (type === 'paste' ? ClipboardEvent : DragEvent)(type, options));
    },
    [how, [...picture('80x60')]],
  );

it('sends attached, pasted and dropped files, and keeps one whose upload failed', async () => {
  const { page, thread, composer, received } = await open('Célia Matos', { expected: LOST_CALL });
  const name = 'Orçamento revisão nº 3.pdf';
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Anexar arquivos')]);
  await chooser.setFiles([
    { name, mimeType: 'application/pdf', buffer: pdf() },
    { name: 'grande.zip', mimeType: 'application/zip', buffer: Buffer.alloc(2 ** 20 + 1) },
  ]);
  await see(page, 'grande.zip: O arquivo passa do limite de 1 MB.');
  await offerPhoto(composer, 'paste');
  await see(page, 'paste.png');
  await expectAccessible(page);
  await reply(page, 'Segue');
  await expect
    .poll(received)
    .toMatchObject([
      { kind: 'document', text: '*Rui:*\nSegue', media: { fileName: name } },
      { kind: 'image' },
    ]);
  expect(await bytesOf(received()[0])).toEqual(pdf());
  expect(await downloadBy(page, thread.getByRole('link', { name }))).toEqual({ name, bytes: pdf() });

  await loseSends(page);
  await offerPhoto(thread, 'drop');
  await page.getByLabel('Enviar como documento').check();
  await press(page, 'Enviar');
  await see(thread, 'Não foi possível falar com o servidor');
  await page.unrouteAll();
  await press(thread, 'Tentar novamente');
  await expect
    .poll(() => received().slice(2))
    .toMatchObject([{ kind: 'document', media: { fileName: 'drop.png' } }]);
});

it('records five seconds, which arrive as one voice note in Ogg/Opus', async () => {
  const { page, thread, received } = await open('Tiago Arruda');
  await press(page, 'Gravar áudio');
  await see(page, 'O microfone está bloqueado');

  await page.context().grantPermissions(['microphone']);
  await press(page, 'Gravar áudio');
  await page.getByRole('timer').waitFor();
  await press(page, 'Descartar gravação');
  await press(page, 'Gravar áudio');
  await see(page.getByRole('timer'), '00:05');
  await page.keyboard.press('Enter');
  await expect.poll(received).toMatchObject([{ media: { ptt: true, mimetype: 'audio/ogg; codecs=opus' } }]);

  const [note] = received();
  expect(probe(await bytesOf(note))).toMatchObject({ format: 'ogg', codec: 'opus' });
  expect(note.media.seconds).toBeOneOf([5, 6, 7]);
  await thread.getByRole('button', { name: 'Ouvir' }).waitFor();

  await press(page, 'Gravar áudio');
  await see(page.getByRole('timer'), '00:02');
  await goTo(page, 'Contatos');
  await thread.waitFor({ state: 'detached' });
  await page.goBack();
  await expect.poll(() => page.getByRole('button', { name: /^Remover audio/ }).count()).toBe(1);
});

it('fills in a quick message with its attachment, variables and emoji, and sends a location', async () => {
  const { page, shop, composer, received } = await open('Nara Luz');
  await shop.agent.post('/quick-messages', { shortcode: 'prazo', message: 'Dez dias' });
  const { id } = await shop.agent.post('/quick-messages', { shortcode: 'preços', message: 'A tabela, ' });
  await shop.agent.upload(`/quick-messages/${id}/media-upload`, 'file', [
    { name: 'Preços.pdf', bytes: pdf() },
  ]);

  await composer.fill('/pr');
  await page.getByRole('option').getByRole('img', { name: 'Preços.pdf' }).waitFor();
  await expectAccessible(page);
  await composer.press('ArrowDown');
  await composer.press('Enter');
  await see(page.getByRole('list', { name: 'Anexos' }), 'Preços.pdf');
  await press(page, 'Mais opções de envio');
  await page.getByRole('menuitemcheckbox', { name: 'Assinar' }).click();
  await page.getByRole('menuitem', { name: 'Primeiro nome' }).click();
  await press(page, 'Emojis');
  await page.locator('emoji-picker').getByRole('combobox').fill('motocicleta');
  await page.getByRole('option', { name: '🏍' }).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await page.keyboard.press('Enter');
  await expect
    .poll(received)
    .toMatchObject([{ text: 'A tabela, Nara🏍️', media: { fileName: 'Preços.pdf' } }]);

  await press(page, 'Mais opções de envio');
  await page.getByRole('menuitem', { name: 'Enviar localização' }).click();
  await fill(page, { 'Coordenadas ou link do mapa': '-19.93, -43.94', 'Nome do lugar (opcional)': 'Loja' });
  await press(page.getByRole('dialog'), 'Enviar');
  await expect.poll(() => received()[1]?.location).toMatchObject({ latitude: -19.93, name: 'Loja' });
});

it('keeps drafts and unsent replies across a reload, until sign-out', async () => {
  const { page, thread, composer, customer } = await open('Ivo Reis', { expected: LOST_CALL });
  const note = page.getByRole('textbox', { name: 'Nota interna' });
  await loseSends(page);
  await reply(page, 'Sem rede');
  await see(thread, 'Não foi possível falar com o servidor');
  await press(page, 'Nota');
  await note.fill('Meia nota');
  await chooseFor(page, 'Olá', 'Responder');
  await composer.fill('Meia resposta');

  await page.unrouteAll();
  await page.reload();
  await expect.poll(customer.inbox).toEqual(['*Rui:*\nSem rede']);
  expect(await composer.inputValue()).toBe('Meia resposta');
  await page.getByRole('button', { name: 'Não citar' }).waitFor();
  await press(page, 'Nota');
  expect(await note.inputValue()).toBe('Meia nota');

  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  expect(await stored()).toContain('Meia');
  await press(page, 'Sua conta');
  await page.getByRole('menuitem', { name: 'Sair' }).click();
  await page.waitForURL('**/login');
  expect(await stored()).not.toContain('Meia');
});

it('writes notes, also for a blocked contact, which only the team sees', async () => {
  const { page, thread, shop, ticket, customer, composer } = await open('Fábio Rezende');
  await shop.admin.put(`/contacts/${ticket.contactId}/block`);
  await press(page, 'Escrever nota');
  await page.keyboard.type('Pediu desconto\n');
  await see(thread.getByRole('note'), 'Pediu desconto');
  await shop.admin.post('/ticket-notes', { ticketId: ticket.id, note: 'Até 5%' });
  await see(thread.getByRole('note'), 'Até 5%');
  await expectAccessible(page);
  await press(thread, 'Excluir nota');
  await press(page, 'Excluir');
  await expect.poll(() => thread.getByRole('note').count()).toBe(1);

  await press(page, 'Resposta');
  await press(page, 'Desbloquear');
  await composer.waitFor();
  expect(customer.inbox()).toEqual([]);
  expect(product.whatsapp.typingSeen({ number: customer.number, with: shop.line.number })).toEqual([]);
});

it('shows typing both ways, and to colleagues', async () => {
  const { page, shop, ticket, composer, chat } = await open('Jonas Melo');
  const colleague = await signInAs(shop.admin, { at: `/tickets/${ticket.uuid}` });
  await see(colleague, 'Rui está vendo');
  await see(page, 'Ester está vendo');

  await composer.fill('Um momento');
  await see(colleague, 'Rui está digitando…');
  await expect
    .poll(() => JSON.stringify(product.whatsapp.typingSeen({ number: chat.from, with: chat.to })))
    .toContain('composing');
  await until(async () => (await product.whatsapp.typing({ ...chat, state: 'recording' })).delivered);
  await see(page, 'gravando áudio…');
  await reply(page, 'Pronto');
  await see(colleague, 'Rui está vendo');
  await bubbleOf(colleague, 'Pronto').waitFor();
});
