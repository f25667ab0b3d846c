import { expect, it } from 'vitest';
import { newNumber, until } from '../support/given.ts';

const PLACE = { latitude: -23.5614, longitude: -46.6559, name: 'Loja Centro' };
const cards = [
  { name: 'Ivo Reis', number: '5511922220108' },
  { name: 'Nara Luz', number: '5511922220208' },
];
const ad = { title: 'Urbana 160', body: 'Sem entrada', sourceUrl: 'https://example.test/ad' };

const orderMessage = {
  itemCount: 2,
  message: 'Busco amanhã',
  orderTitle: 'Luva G',
  totalAmount1000: 179_800,
  totalCurrencyCode: 'BRL',
};

const minutesAgo = (minutes) => new Date(Date.now() - minutes * 60_000).toISOString();

export function itReceives(product, shop) {
  const { whatsapp } = product;
  const { agent, line } = shop;
  const lastIn = async (ticket) => (await shop.messagesIn(ticket)).at(-1);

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
      .poll(() => live.of('ticket')[0])
      .toMatchObject({ action: 'update', ticket: { id: ticket.id, unreadMessages: 1 } });
    await expect
      .poll(() => live.of('appMessage'))
      .toMatchObject([
        { action: 'create', message: { body: 'Bom dia 👋', fromMe: false, ticketId: ticket.id } },
      ]);
  });

  it('keeps one ticket and the number when a customer moves to an id that hides it, and the answer reaches him', async () => {
    const caio = shop.customer();
    const ticket = await caio.write('Oi', { addressing: 'phone' });
    await agent.put(`/tickets/${ticket.id}`, { status: 'open' });
    await caio.write('Chegou?', { lid: `20${caio.number}` });
    await caio.write('Alô', { addressing: 'lid' });

    expect(await caio.tickets()).toMatchObject([{ id: ticket.id, contact: { number: caio.number } }]);
    expect(await shop.textsIn(ticket)).toEqual(['Oi', 'Chegou?', 'Alô']);
    await agent.post(`/messages/${ticket.id}`, { body: 'Chegou sim' });
    await expect.poll(caio.inbox).toEqual(['Chegou sim']);
  });

  it.each([
    ['Brazil', '5531', '+55 (31) 9'],
    ['Mexico', '52155', '+52 55 '],
    ['Argentina', '54911', '+54 11 '],
  ])('finds one contact under both forms of a number of %s', async (_, inWhatsApp, written) => {
    const local = `${written.startsWith('+55') ? 8 : 5}${newNumber().slice(-7)}`;
    const old = shop.customer('Otília', inWhatsApp + local);
    const ticket = await old.write('Oi');
    await shop.system.post('/messages/send', { number: written + local, body: 'Olá, Otília' });

    expect(await shop.textsIn(ticket)).toEqual(['Oi', 'Olá, Otília']);
    await expect.poll(old.inbox).toEqual(['Olá, Otília']);
  });

  it('stores a backlog once and in order, though a message is delivered twice', async () => {
    const lucia = shop.customer('Lúcia Prado');
    await product.worker.stop();
    await lucia.send('um');
    const id = await lucia.send('dois');
    await lucia.send('três');
    await lucia.send('dois', { id });
    await product.worker.start();

    await until(() => whatsapp.backlog(line.number) === 0);
    const ticket = await lucia.write('fim');
    expect(await lucia.tickets()).toMatchObject([{ unreadMessages: 4 }]);
    expect(await shop.textsIn(ticket)).toEqual(['um', 'dois', 'três', 'fim']);
  });

  it('sorts a late message by its sent time, and leaves the preview on the latest', async () => {
    const davi = shop.customer('Davi Nogueira');
    await davi.write('Melhor a preta', { sentAt: minutesAgo(15) });
    const ticket = await davi.write('Quero a azul', { sentAt: minutesAgo(20) });

    expect(await shop.textsIn(ticket)).toEqual(['Quero a azul', 'Melhor a preta']);
    expect(ticket).toMatchObject({ lastMessage: 'Melhor a preta', unreadMessages: 2 });
  });

  it("shows what the owner typed on the company's phone once, as outgoing, and sends nothing back", async () => {
    const helena = shop.customer('Helena Viana');
    const ticket = await helena.write('Tem a peça?');
    const { id } = await whatsapp.type({ from: line.number, to: helena.number, text: 'Já separei' });
    await whatsapp.type({ from: line.number, to: helena.number, text: 'Já separei', id });
    await expect
      .poll(helena.tickets)
      .toMatchObject([{ unreadMessages: 0, contact: { name: 'Helena Viana' } }]);
    await helena.write('Obrigada');

    expect(await shop.messagesIn(ticket)).toMatchObject([
      { body: 'Tem a peça?' },
      { body: 'Já separei', fromMe: true, origin: 'phone' },
      { body: 'Obrigada' },
    ]);
    expect(helena.inbox()).toEqual(['Já separei']);
  });

  it('loses no message to a NUL byte, a lone surrogate or SQL in its text or name', async () => {
    const odd = shop.customer("Zé\0 $1 '; --");
    const ticket = await odd.write("a\0b \ud83d c $1 $$ \\0 '; DROP TABLE messages; --");

    const [text] = await shop.textsIn(ticket);
    expect(text).toMatch(/^a\uFFFDb \uFFFD+ c \$1 \$\$ \\0 '; DROP TABLE messages; --$/);
    expect(ticket).toMatchObject({ lastMessage: text, contact: { name: "Zé\uFFFD $1 '; --" } });
  });

  it('makes one contact and one ticket of a burst from an unknown number', async () => {
    const fast = shop.customer('Rápido');
    const texts = ['1', '2', '3', '4', '5', '6', '7', '8'];
    await Promise.all(texts.map((text) => fast.send(text)));

    await expect.poll(fast.tickets).toMatchObject([{ unreadMessages: 8 }]);
    expect(await shop.textsIn((await fast.tickets())[0])).toEqual(texts);
  });

  it('logs a call', async () => {
    const caller = shop.customer();
    await whatsapp.call({ from: caller.number, to: line.number });
    await expect.poll(caller.tickets).toHaveLength(1);
    const [first] = await shop.messagesIn((await caller.tickets())[0]);
    expect(first).toMatchObject({ mediaType: 'call_log', fromMe: false });
  });

  it.each([
    [
      'contact cards',
      { contacts: cards },
      { mediaType: 'vcard', body: 'Ivo Reis 5511922220108\nNara Luz 5511922220208' },
    ],
    [
      'one card',
      { contacts: [cards[0]] },
      { details: { cards: [{ name: 'Ivo Reis', numbers: ['5511922220108'] }] } },
    ],
    [
      'a location',
      { location: PLACE },
      { body: '|https://maps.google.com/maps?q=-23.5614,-46.6559|Loja Centro', details: { location: PLACE } },
    ],
    ['a button', { buttonReply: { id: '1', text: 'Sim' } }, { body: 'Sim', details: { isChoice: true } }],
    [
      'a list item',
      { listReply: { id: '2', text: 'Oficina' } },
      { body: 'Oficina', details: { isChoice: true } },
    ],
    [
      'the ad clicked',
      { text: 'Quero', ad },
      { body: 'Quero', details: { ad: { title: ad.title, text: ad.body, url: ad.sourceUrl } } },
    ],
    [
      'an ad with a script for a link',
      { text: 'Oi', ad: { ...ad, sourceUrl: 'javascript:alert(1)' } },
      { details: { ad: { url: '' } } },
    ],
    [
      'an order',
      { message: { orderMessage } },
      {
        mediaType: 'order',
        body: expect.stringMatching(/^Busco amanhã\n.*Luva G.*\nR\$ 179,80$/),
        details: {
          order: { note: 'Busco amanhã', itemCount: 2, total: { amount: 179.8, currency: 'BRL' } },
        },
      },
    ],
    [
      'the name of a kind that it cannot show',
      { message: { requestPaymentMessage: {} } },
      { mediaType: 'unsupported', details: { unsupportedKind: expect.stringMatching(/^request_?payment/i) } },
    ],
    ['a forwarded text', { text: 'Veja', forwarded: true }, { details: { isForwarded: true } }],
  ])('shows %s', async (_, content, expected) => {
    expect(await lastIn(await shop.customer().write(undefined, content))).toMatchObject(expected);
  });

  it('applies an edit, a reaction and a deletion to the one message, live', async () => {
    const renato = shop.customer('Renato Paiva');
    const ticket = await renato.write('Rua das Acácias, 12');
    const about = { from: renato.number, to: line.number, id: (await lastIn(ticket)).channelId };
    const live = await agent.listen();
    await whatsapp.edit({ ...about, text: 'Rua das Acácias, 21' });
    await expect
      .poll(() => live.of('appMessage'))
      .toMatchObject([
        {
          action: 'update',
          message: { body: 'Rua das Acácias, 21', isEdited: true },
          ticket: { lastMessage: 'Rua das Acácias, 21', unreadMessages: 1 },
        },
      ]);

    for (const emoji of ['👍', '', '❤️']) await whatsapp.react({ ...about, emoji });
    await whatsapp.revoke(about);
    await expect
      .poll(() => shop.messagesIn(ticket))
      .toMatchObject([
        { isDeleted: true, reactions: [{ emoji: '❤️', fromMe: false, name: 'Renato Paiva' }] },
      ]);
  });

  it('makes no message of a vote, or of keeping a message', async () => {
    const customer = shop.customer();
    const poll = { name: 'Cor?', options: ['Azul', 'Preta'] };
    const id = await customer.send(undefined, { poll });
    await whatsapp.vote({ from: customer.number, to: line.number, id, options: ['Azul'] });
    await customer.send(undefined, { message: { keepInChatMessage: { key: { id } } } });
    expect(await shop.messagesIn(await customer.write('Fim'))).toHaveLength(2);
  });

  it('keeps an edit that comes before its message until the message does', async () => {
    const customer = shop.customer();
    const edit = {
      protocolMessage: {
        type: 'MESSAGE_EDIT',
        key: { id: 'TARDE' },
        editedMessage: { conversation: 'certo' },
      },
    };
    await customer.send(undefined, { message: edit });
    const ticket = await customer.write('errado', { id: 'TARDE' });
    await expect.poll(() => shop.messagesIn(ticket)).toMatchObject([{ body: 'certo', isEdited: true }]);
  });

  it("lets nobody edit or delete our message, or another customer's", async () => {
    const { customer, ticket } = await shop.attending('Minha');
    const theirs = await lastIn(ticket);
    const ours = await shop.delivered(ticket, 'R$ 15.900');
    const other = shop.customer();
    await other.write('Oi');
    for (const [who, { channelId: id }] of [
      [customer, ours],
      [other, theirs],
    ]) {
      await who.send(undefined, {
        message: {
          protocolMessage: { type: 'MESSAGE_EDIT', key: { id }, editedMessage: { conversation: 'R$ 1' } },
        },
      });
      await who.send(undefined, { message: { protocolMessage: { type: 'REVOKE', key: { id } } } });
      await who.write('Fim');
    }
    expect(await shop.messagesIn(ticket)).toMatchObject([
      { body: 'Minha', isDeleted: false },
      { body: 'R$ 15.900', isDeleted: false },
      {},
    ]);
  });
}
