import { expect, it } from 'vitest';
import { addTagsAndQuickMessages } from '../support/excess.ts';
import { until } from '../support/given.ts';
import { asMedia, clip, pdf, picture, tone } from '../support/media.ts';
import { startProduct } from '../support/product.ts';
import { bubblesIn, expectAccessible, press, reply, see, startBrowser } from './browser.ts';
import { bubbleOf, chooseFor, downloadBy, givenConversation } from './conversation.ts';

const product = await startProduct();
const { signInAs } = await startBrowser(product);
const { whatsapp } = product;

const open = (name, options = {}) => givenConversation(product, signInAs, name, options);
const gapToEnd = (thread) => thread.evaluate((box) => box.scrollHeight - box.scrollTop - box.clientHeight);

it('shows orders, votes and the buttons of a business, in the chat and in its row', async () => {
  const { page, thread, customer, chat } = await open('Davi Rocha');
  const id = await customer.send(undefined, { poll: { name: 'Que cor?', options: ['Azul', 'Preta'] } });
  await whatsapp.vote({ ...chat, id, options: ['Preta'] });
  await see(thread.getByRole('listitem').filter({ hasText: 'Preta' }), 'Davi Rocha');

  const links = [{ text: 'Ver boleto', url: 'https://banco.test/b/12' }];
  await customer.send('Chegou', {
    ...asMedia('document', pdf(), 'application/pdf', { fileName: 'boleto.pdf' }),
    links,
  });
  await thread.getByRole('link', { name: 'boleto.pdf' }).waitFor();
  expect(await thread.getByRole('link', { name: 'Ver boleto banco.test' }).getAttribute('href')).toBe(
    links[0].url,
  );

  const stickerMessage = { isLottie: true };
  await customer.send(undefined, { message: { lottieStickerMessage: { message: { stickerMessage } } } });
  await see(thread, 'Figurinha animada');

  const total = { totalAmount1000: 179_800, totalCurrencyCode: 'BRL' };
  await customer.send(undefined, {
    message: { orderMessage: { message: 'Busco amanhã', itemCount: 2, ...total } },
  });
  await see(bubbleOf(page, '2 itens'), 'R$ 179,80');
  await see(page.getByRole('link', { name: 'Davi Rocha' }), 'Busco amanhã · R$ 179,80');
  await expectAccessible(page);
});

it('shows every kind of message as it arrives, and stays at the end', async () => {
  const { page, thread, customer, chat } = await open('Bruna Sales');
  async function expectShown(text, more, ...words) {
    await customer.send(text, more);
    for (const word of words) await see(thread, word);
  }

  await expectShown('*Oi* <b>x</b> www.loja.test.', { forwarded: true }, 'Oi <b>x</b>', 'Encaminhada');
  expect(await thread.locator('strong').textContent()).toBe('Oi');
  expect(await thread.getByRole('link').getAttribute('href')).toBe('https://www.loja.test');

  const contacts = [
    { name: 'Ivo Reis', number: '5511922220108' },
    { name: 'Nara Luz', number: '5511922220208' },
  ];
  await expectShown(undefined, { contacts }, 'Ivo Reis', '+55 (11) 92222-0108', 'Nara Luz', '92222-0208');
  expect(await thread.textContent()).not.toMatch(/VCARD|waid/);
  expect(await thread.getByRole('link', { name: 'Conversar com Ivo' }).getAttribute('href')).toBe(
    '/tickets?new=5511922220108&name=Ivo+Reis',
  );

  const id = await customer.send('Rua das Acácias, 12');
  await see(thread, 'Acácias, 12');
  await whatsapp.edit({ ...chat, id, text: 'Rua das Acácias, 21' });
  await see(bubbleOf(page, 'Acácias, 21'), 'Editada');
  expect(await thread.getByRole('article').count()).toBe(4);
  await whatsapp.react({ ...chat, id, emoji: '🙏' });
  await thread.getByRole('img', { name: '🙏 Bruna Sales' }).waitFor();
  await whatsapp.revoke({ ...chat, id });
  await see(bubbleOf(page, 'Acácias, 21'), 'Mensagem apagada');

  await expectShown(
    undefined,
    { location: { latitude: -19.9, longitude: -43.9, name: 'Oficina' } },
    'Oficina',
  );
  expect(await thread.getByRole('link', { name: 'Oficina' }).getAttribute('href')).toContain('-19.9,-43.9');
  await expectShown(
    undefined,
    { poll: { name: 'Que cor?', options: ['Azul', 'Preta'] } },
    'Que cor?',
    'Preta',
  );
  await expectShown(undefined, { buttonReply: { id: '1', text: 'Peças' } }, 'Peças', 'Opção escolhida');
  await expectShown('Vi isto', { ad: { title: 'Feirão' } }, 'Feirão', 'Veio de um anúncio');
  await whatsapp.call({ ...chat, video: true });
  await see(thread, 'Chamada de vídeo perdida');
  await expectAccessible(page);

  await customer.send(undefined, asMedia('sticker', picture('64x64'), 'image/png'));
  await thread.getByRole('img', { name: 'Figurinha' }).waitFor();
  await customer.send(undefined, asMedia('video', clip(), 'video/mp4'));
  await expect.poll(() => thread.locator('video').evaluate((video) => video.videoWidth)).toBe(320);
  await customer.send(
    undefined,
    asMedia('document', pdf(), 'application/pdf', { fileName: 'Nota nº 1.pdf' }),
  );
  expect(await downloadBy(page, thread.getByRole('link', { name: 'Nota nº 1.pdf' }))).toEqual({
    name: 'Nota nº 1.pdf',
    bytes: pdf(),
  });

  await customer.send(
    undefined,
    asMedia('voice', tone(20, '-c:a libopus -f ogg'), 'audio/ogg; codecs=opus', { seconds: 20 }),
  );
  await press(thread, 'Velocidade: 1×');
  await see(thread, '1,5×');
  await press(thread, 'Ouvir');
  await expect.poll(async () => Number(await thread.getByRole('slider').inputValue())).toBeGreaterThan(0);
  await press(thread, 'Pausar');
  await thread.getByRole('slider').fill('12');
  await see(thread, '00:12');
  await expect.poll(() => gapToEnd(thread)).toBeLessThan(2);
  await expectAccessible(page);
});

it('downloads a photo again after a failure, and shows photos in the lightbox', async () => {
  const { page, thread, customer } = await open('Alice Furtado');
  await customer.send('Frente', {
    ...asMedia('image', picture('640x480'), 'image/png'),
    wrapper: 'viewOnce',
  });
  await thread.getByRole('img', { name: 'Foto' }).waitFor();
  await see(thread, 'Visualização única');

  await whatsapp.setFaults({ number: customer.number, media: 500 });
  await customer.send('Verso', asMedia('image', picture('300x200'), 'image/png'));
  await see(thread, 'Baixando…');
  await see(thread, 'Não foi possível baixar a mídia');
  await whatsapp.setFaults({ number: customer.number });
  await press(thread, 'Baixar de novo');
  await press(bubbleOf(page, 'Verso'), 'Foto');

  await see(page.getByRole('dialog'), 'Foto 2 de 2');
  await page.keyboard.press('ArrowLeft');
  await see(page.getByRole('dialog'), 'Frente');
  await expectAccessible(page);
  expect((await downloadBy(page, page.getByRole('link', { name: 'Baixar' }))).bytes).toEqual(
    picture('640x480'),
  );
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
});

it('opens a long thread at its end, at its first unread message, or where it was left', async () => {
  const writeLines = async (customer, word, count) => {
    for (let line = 1; line < count; line++) await customer.send(`${word} ${line}.`);
    await customer.write(`${word} ${count}.`);
  };
  const { page, thread, customer } = await open('Elisa Prado', {
    prepare: ({ customer }) => writeLines(customer, 'Linha', 40),
  });
  async function reopen(meanwhile = async () => {}) {
    await page.goBack();
    await thread.waitFor({ state: 'detached' });
    await meanwhile();
    await page.getByRole('link', { name: 'Elisa Prado' }).click();
  }
  const depthOf = async (text) =>
    (await thread.getByText(text, { exact: true }).boundingBox()).y - (await thread.boundingBox()).y;
  /** The earlier rows come a moment after the first, and must move nothing. */
  async function expectToRest(measure, most) {
    await expect.poll(async () => Math.abs(await measure())).toBeLessThan(most);
    await page.waitForTimeout(500);
    expect(Math.abs(await measure())).toBeLessThan(most);
  }

  await expectToRest(() => gapToEnd(thread), 5);

  await thread.hover();
  await page.mouse.wheel(0, -200);
  await page.waitForTimeout(500);
  const left = await depthOf('Linha 25.');
  await reopen();
  await expectToRest(async () => (await depthOf('Linha 25.')) - left, 5);

  await reopen(async () => {
    await writeLines(customer, 'Uma\nmensagem\nbem\nmais\nalta', 10);
    await see(page, 'alta 10.');
  });
  await expectToRest(() => depthOf('Não lidas'), 40);
  await expect
    .poll(() => thread.evaluate((box) => box.scrollTo(0, 0)).then(() => thread.innerText()))
    .toContain('Olá');
});

it('jumps to a quoted message, and to one named in the address, through older pages', async () => {
  const { page, thread, shop, ticket } = await open('Davi Nogueira', {
    async prepare({ customer }) {
      const quotes = await customer.send('O pedido é o 481');
      for (let line = 1; line <= 110; line++) await customer.send(`Linha ${line}.`);
      await customer.write('Como eu disse', { quotes });
    },
  });
  async function expectAt(text) {
    const row = thread.locator('[aria-current]', { hasText: text });
    await row.waitFor();
    await expect.poll(async () => Math.abs((await row.boundingBox()).y - 440)).toBeLessThan(340);
  }
  await thread.getByRole('button', { name: 'O pedido é o 481' }).click();
  await expectAt('O pedido é o 481');

  const { id } = (await shop.messagesIn(ticket)).find(({ body }) => body === 'Linha 30.');
  await page.goto(`/tickets/${ticket.uuid}?message=${id}`);
  await expectAt('Linha 30.');
  await page.goto(`/tickets/${ticket.uuid}?message=999999`);
  await see(page, 'Essa mensagem não está no histórico');
});

it('quotes, reacts, edits, forwards, deletes and discards from the menu', async () => {
  const { page, thread, shop, customer, composer, received } = await open('Renato Paiva');
  const [{ channelId }] = await shop.messagesIn((await customer.tickets())[0]);

  await bubbleOf(page, 'Olá').getByRole('button', { name: 'Opções da mensagem' }).press('Enter');
  await page.getByRole('menu').waitFor();
  await expectAccessible(page);
  await page.keyboard.press('r');
  await page.keyboard.press('Enter');
  await expect.poll(() => composer.evaluate((box) => box === document.activeElement)).toBe(true);
  await reply(page, 'Custa 100');
  await expect.poll(received).toMatchObject([{ text: '*Rui:*\nCusta 100', quotes: channelId }]);

  await chooseFor(page, 'Custa 100', 'Reagir com 👍');
  await thread.getByRole('img', { name: '👍 Nós' }).waitFor();
  await expect.poll(() => JSON.stringify(received()[0].reactions)).toContain('👍');

  await chooseFor(page, 'Custa 100', 'Editar');
  await page.getByLabel('Texto').fill('Custa 90');
  await press(page, 'Salvar');
  await expect.poll(received).toMatchObject([{ text: '*Rui:*\nCusta 90', edited: true }]);

  const jonas = shop.customer('Jonas Melo');
  await jonas.write('Oi');
  await chooseFor(page, 'Custa 90', 'Encaminhar');
  await page.getByRole('combobox', { name: 'Para' }).fill('Jonas');
  await page.getByRole('option', { name: 'Jonas Melo' }).click();
  await press(page, 'Encaminhar');
  await expect.poll(() => whatsapp.received(jonas.number)).toMatchObject([{ forwarded: true }]);

  await chooseFor(page, 'Custa 90', 'Apagar');
  await press(page, 'Apagar');
  await see(bubbleOf(page, 'Custa 90'), 'Mensagem apagada');
  await expect.poll(received).toMatchObject([{ deleted: true }]);

  await whatsapp.setFaults({ number: customer.number, refuseWith: 463 });
  await reply(page, 'Oferta');
  await press(thread, 'Descartar');
  await expect.poll(() => bubblesIn(page)).toEqual(['Olá', 'Rui:\nCusta 90']);
});

it("tells a ticket's turns live, and who wrote what in a group", async () => {
  const { page, thread, shop, ticket, customer } = await open('Célia Matos');
  await see(thread, 'Rui aceitou');
  const reason = await shop.admin.post('/closing-reasons', { name: 'Vendido' });
  await shop.admin.put(`/tickets/${ticket.id}`, { status: 'closed', closingReasonId: reason.id });
  await see(thread, 'Ester resolveu: Vendido');

  const next = await customer.write('Voltei');
  await shop.admin.put(`/tickets/${next.id}`, { status: 'open', userId: shop.agent.id });
  await page.goto(`/tickets/${next.uuid}`);
  await expect
    .poll(() => thread.textContent())
    .toMatch(/Olá.*Rui aceitou.*Vendido.*Início do ticket.*Voltei.*Ester transferiu para Rui/);

  const members = [shop.line.number, customer.number];
  const { id: group } = await whatsapp.createGroup({ subject: 'Clube', members });
  await shop.admin.put('/settings/CheckMsgIsGroup', { value: 'disabled' });
  await customer.send('Bom dia a todos', { group });
  const inGroup = await until(async () =>
    (await shop.admin.get('/tickets')).tickets.find((one) => one.isGroup),
  );
  await shop.admin.put(`/tickets/${inGroup.id}`, { status: 'open', userId: shop.agent.id });
  await page.goto(`/tickets/${inGroup.uuid}`);
  await see(bubbleOf(page, 'Bom dia a todos'), 'Célia Matos');
});

it('draws huge messages a part at a time, and thousands of tags and quick messages as their best matches', async () => {
  const { page, thread, composer } = await open('Rita Prado', {
    async prepare({ shop, customer }) {
      await addTagsAndQuickMessages(shop.companyId, 5000);
      for (const piece of ['*a* ', 'www.a.b ', '- a\n'])
        await customer.write(piece.repeat(65_000 / piece.length));
    },
  });
  const items = thread.locator('[data-line=item]');
  expect(await items.count()).toBe(50);
  expect(await thread.locator('p *').count()).toBeLessThan(200);
  await press(bubbleOf(page, '•'), 'Ler mais');
  await until(async () => (await items.count()) === 250);

  const options = page.getByRole('listbox').getByRole('option');
  await composer.fill('/');
  await see(page, 'Há mais. Digite para encontrar.');
  expect(await options.count()).toBe(50);
  await composer.fill('/codigo 4999');
  await composer.press('Enter');
  expect(await composer.inputValue()).toMatch(/Código 4999$/);

  await press(page, 'Dados do contato');
  await page.getByLabel('Adicionar tag').fill('tag 4');
  await until(async () => (await options.count()) === 50);
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Remover Tag 4', exact: true }).waitFor();

  await press(page, 'Filtrar');
  await press(page, 'Tag');
  await until(async () => (await page.getByRole('menuitemcheckbox').count()) === 50);
  await page.keyboard.type('tag 4999');
  await expectAccessible(page);
  for (const key of ['ArrowDown', 'Enter', 'Escape']) await page.keyboard.press(key);
  await page.getByRole('button', { name: 'Tag 4999', exact: true }).waitFor();
});
