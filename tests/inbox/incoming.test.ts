import { expect, it } from 'vitest';
import { givenShop, until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';

const product = await startProduct();
const { whatsapp } = product;
const shop = await givenShop(product);
const { admin, agent, line } = shop;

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

it('takes a backlog longer than the batch that Baileys asks for, and then live messages', async () => {
  const crowd = shop.customer();
  await product.worker.stop();
  await Promise.all(Array.from({ length: 130 }, (_, n) => crowd.send(`m${n}`)));
  await product.worker.start();

  await expect.poll(crowd.tickets).toMatchObject([{ unreadMessages: 130 }]);
  expect(await crowd.write('ao vivo')).toMatchObject({ unreadMessages: 131 });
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
  expect(await shop.messagesIn(ticket)).toMatchObject([
    { mediaType: 'unsupported', details: { unsupportedKind: 'requestPaymentMessage' } },
  ]);
});
