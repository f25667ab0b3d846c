import { expect, it } from 'vitest';
import { givenShop, newNumber, until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';

const product = await startProduct();
const { whatsapp } = product;
const shop = await givenShop(product);
const { admin, agent, line } = shop;

const minutesAgo = (minutes) => new Date(Date.now() - minutes * 60_000).toISOString();

it("turns a customer's message into a pending ticket in the connection's only queue, live", async () => {
  const live = await agent.listen();
  const caio = shop.customer('Caio Brandão');
  const ticket = await caio.write('Bom dia 👋');

  expect(ticket).toMatchObject({
    status: 'pending',
    lastMessage: 'Bom dia 👋',
    unreadMessages: 1,
    queue: { name: 'Vendas' },
    whatsapp: { id: line.id },
    contact: { name: 'Caio Brandão', number: caio.number },
  });
  expect(ticket.protocol).toMatch(/^\d{14}$/);
  await expect
    .poll(() => live.of('ticket'))
    .toMatchObject([{ action: 'update', ticket: { id: ticket.id, unreadMessages: 1 } }]);
  await expect
    .poll(() => live.of('appMessage'))
    .toMatchObject([
      { action: 'create', message: { body: 'Bom dia 👋', fromMe: false, ticketId: ticket.id } },
    ]);
});

it('keeps one ticket and the number when a customer moves to a LID, and the answer reaches him', async () => {
  const caio = shop.customer('Caio Brandão', '5511977770102');
  const ticket = await caio.write('Oi', { addressing: 'phone' });
  await agent.put(`/tickets/${ticket.id}`, { status: 'open' });
  await caio.write('Chegou?', { lid: '204400000000102' });
  await caio.write('Alô', { addressing: 'lid' });

  expect(await caio.tickets()).toMatchObject([{ id: ticket.id, contact: { number: '5511977770102' } }]);
  expect(await shop.textsIn(ticket)).toEqual(['Oi', 'Chegou?', 'Alô']);
  await agent.post(`/messages/${ticket.id}`, { body: 'Chegou sim' });
  await expect.poll(caio.inbox).toEqual(['Chegou sim']);
});

it('never shows a LID as a number, and folds the two tickets into the assigned one once they are linked', async () => {
  const nina = shop.customer('Nina');
  await shop.system.post('/messages/send', { number: nina.number, body: 'Pedido pronto' });
  const [byNumber] = await nina.tickets();
  await agent.put(`/tickets/${byNumber.id}`, { status: 'open' });

  await nina.send('Quem fala?', { lid: '204400000000777', addressing: 'lid' });
  const findHidden = async () =>
    (await admin.get('/tickets?status=pending')).tickets.find(({ contact }) => contact.name === 'Nina');
  const byLid = await until(findHidden);
  expect(byLid.contact.number).toBe('');

  await nina.write('Sou eu');
  expect(await nina.tickets()).toMatchObject([
    { id: byNumber.id, status: 'open', unreadMessages: 2, contact: { name: 'Nina' } },
  ]);
  expect(await shop.textsIn(byNumber)).toEqual(['Pedido pronto', 'Quem fala?', 'Sou eu']);
  expect(await admin.outcome('GET', `/tickets/${byLid.id}`)).toBe('404 ERR_NO_TICKET_FOUND');
});

it('finds one contact with and without the ninth digit', async () => {
  const old = shop.customer('Otília', '553188770101');
  const ticket = await old.write('Oi');
  await shop.system.post('/messages/send', { number: '+55 (31) 98877-0101', body: 'Olá, Otília' });

  expect(await shop.textsIn(ticket)).toEqual(['Oi', 'Olá, Otília']);
  await expect.poll(old.inbox).toEqual(['Olá, Otília']);
});

it('stores a backlog once and in order, though a message is delivered twice', async () => {
  const lucia = shop.customer('Lúcia Prado', '5541955550104');
  await product.worker.stop();
  await lucia.send('um');
  const id = await lucia.send('dois');
  await lucia.send('três');
  await lucia.send('dois', { id });
  await product.worker.start();

  await until(() => whatsapp.isOnline(line.number) && whatsapp.backlog(line.number) === 0);
  const ticket = await lucia.write('fim');
  expect(await lucia.tickets()).toMatchObject([{ unreadMessages: 4 }]);
  expect(await shop.textsIn(ticket)).toEqual(['um', 'dois', 'três', 'fim']);
});

it('takes a backlog longer than the batch that Baileys asks for, and then live messages', async () => {
  const crowd = shop.customer();
  await product.worker.stop();
  await Promise.all(Array.from({ length: 130 }, (_, n) => crowd.send(`m${n}`)));
  await product.worker.start();

  await expect.poll(crowd.tickets).toMatchObject([{ unreadMessages: 130 }]);
  expect(await crowd.write('ao vivo')).toMatchObject({ unreadMessages: 131 });
});

it('sorts a late message by its sent time, and leaves the preview on the latest', async () => {
  const davi = shop.customer('Davi Nogueira');
  await davi.write('Melhor a preta', { sentAt: minutesAgo(15) });
  const ticket = await davi.write('Quero a azul', { sentAt: minutesAgo(20) });

  expect(await shop.textsIn(ticket)).toEqual(['Quero a azul', 'Melhor a preta']);
  expect(ticket).toMatchObject({ lastMessage: 'Melhor a preta', unreadMessages: 2 });
});

it("shows what the owner typed on the company's phone once, as outgoing, and sends nothing back", async () => {
  const helena = shop.customer('Helena Viana', '5551944440106');
  const ticket = await helena.write('Tem a peça?');
  const sentBefore = whatsapp.outgoing(line.number).length;
  const { id } = await whatsapp.type({ from: line.number, to: helena.number, text: 'Já separei' });
  await whatsapp.type({ from: line.number, to: helena.number, text: 'Já separei', id });
  await expect.poll(helena.tickets).toMatchObject([{ unreadMessages: 0, contact: { name: 'Helena Viana' } }]);
  await helena.write('Obrigada');

  expect(await shop.messagesIn(ticket)).toMatchObject([
    { body: 'Tem a peça?' },
    { body: 'Já separei', fromMe: true, origin: 'phone' },
    { body: 'Obrigada' },
  ]);
  expect(whatsapp.outgoing(line.number)).toHaveLength(sentBefore);
});

it('keeps what the owner typed to strangers in a closed ticket for each', async () => {
  for (const addressing of ['phone', 'both', 'both']) {
    const stranger = shop.customer();
    await whatsapp.type({ from: line.number, to: stranger.number, text: 'Aqui é da loja', addressing });
    await expect.poll(stranger.tickets).toMatchObject([{ status: 'closed', lastMessage: 'Aqui é da loja' }]);
  }
});

it('keeps a receipt that comes before its message until the message does', async () => {
  const lia = shop.customer();
  const ticket = await lia.write('Oi');
  await product.worker.stop();
  // Receipts need no decrypting, so in a backlog they overtake the messages.
  for (const text of ['a', 'b', 'c']) await lia.send(text);
  const { id } = await whatsapp.type({ from: line.number, to: lia.number, text: 'Do celular' });
  await whatsapp.read({ from: lia.number, to: line.number, id });
  await product.worker.start();
  await expect
    .poll(async () => (await shop.messagesIn(ticket)).at(-1))
    .toMatchObject({ body: 'Do celular', ack: 3 });
});

it('shows a stub for what cannot be decrypted, and replaces it with the real message', async () => {
  const ivo = shop.customer();
  await ivo.write('Oi');
  const ticket = await ivo.write('Meu CPF é 123', { garbled: true });
  const stub = (await shop.messagesIn(ticket)).at(-1);
  expect(stub).toMatchObject({ mediaType: 'ciphertext', body: '' });

  await whatsapp.heal(ivo.number);
  await expect
    .poll(() => shop.messagesIn(ticket))
    .toMatchObject([{}, { id: stub.id, mediaType: 'chat', body: 'Meu CPF é 123' }]);
  expect(await ivo.tickets()).toMatchObject([{ lastMessage: 'Meu CPF é 123', unreadMessages: 2 }]);
});

it('opens a new ticket for the real message when its stub was resolved', async () => {
  const { customer, ticket } = await shop.attending('Oi');
  await customer.write('Quero cancelar', { garbled: true });
  await agent.put(`/tickets/${ticket.id}`, { status: 'closed' });
  await whatsapp.heal(customer.number);

  await expect
    .poll(customer.tickets)
    .toMatchObject([
      { status: 'pending', lastMessage: 'Quero cancelar', unreadMessages: 1 },
      { lastMessage: 'Oi' },
    ]);
});

it('stores what it does not understand as unsupported, and housekeeping not at all', async () => {
  const eva = shop.customer();
  await eva.send(undefined, {
    message: { protocolMessage: { type: 'EPHEMERAL_SETTING', ephemeralExpiration: 86_400 } },
  });
  const ticket = await eva.write(undefined, {
    message: { requestPaymentMessage: { currencyCodeIso4217: 'BRL' } },
  });
  expect(await shop.messagesIn(ticket)).toMatchObject([{ mediaType: 'unsupported' }]);
});

it('loses no message to a NUL byte, a lone surrogate or SQL in its text or name', async () => {
  const odd = shop.customer("Zé\0 $1 '; --");
  const ticket = await odd.write("a\0b \ud83d c $1 $$ \\0 '; DROP TABLE messages; --");

  const [text] = await shop.textsIn(ticket);
  expect(text).toMatch(/^a\uFFFDb \uFFFD+ c \$1 \$\$ \\0 '; DROP TABLE messages; --$/);
  expect(ticket).toMatchObject({ lastMessage: text, contact: { name: "Zé\uFFFD $1 '; --" } });
});

it('makes one contact and one ticket of a burst from an unknown number', async () => {
  const fast = shop.customer('Rápido', newNumber());
  const texts = ['1', '2', '3', '4', '5', '6', '7', '8'];
  await Promise.all(texts.map((text) => fast.send(text)));

  await expect.poll(fast.tickets).toMatchObject([{ unreadMessages: 8 }]);
  expect(await shop.textsIn((await fast.tickets())[0])).toEqual(texts);
});
