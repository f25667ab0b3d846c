import { MINUTE } from '@balcao/core';
import { describe, expect, it } from 'vitest';
import { givenShop, newNumber, signIn, until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';

const product = await startProduct();
const { whatsapp } = product;
const shop = await givenShop(product);
const { admin, agent, line } = shop;

const lastIn = async (ticket) => (await shop.messagesIn(ticket)).at(-1);
const about = (customer, id) => ({ from: customer.number, to: line.number, id });
const onPhone = (customer) => () => whatsapp.received(customer.number);
const PLACE = { latitude: -23.5614, longitude: -46.6559, name: 'Loja Centro' };

/** An agent's text that has reached the customer. */
async function delivered(ticket, body) {
  await agent.post(`/messages/${ticket.id}`, { body });
  return until(async () => (await lastIn(ticket)).ack === 2 && lastIn(ticket));
}

describe('from a customer', () => {
  const cards = [
    { name: 'Ivo Reis', number: '5511922220108' },
    { name: 'Nara Luz', number: '5511922220208' },
  ];
  const ad = { title: 'Urbana 160', body: 'Sem entrada', sourceUrl: 'https://example.test/ad' };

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
    [
      'a poll',
      { poll: { name: 'Cor?', options: ['Azul', 'Preta'] } },
      { body: 'Cor?', details: { poll: { options: ['Azul', 'Preta'] } } },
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
    ['a forwarded text', { text: 'Veja', forwarded: true }, { details: { isForwarded: true } }],
  ])('shows %s', async (_, content, expected) => {
    expect(await lastIn(await shop.customer().write(undefined, content))).toMatchObject(expected);
  });

  it('logs a call once', async () => {
    const caller = shop.customer();
    await whatsapp.call({ from: caller.number, to: line.number, video: true });
    const ticket = await caller.write('Liguei');
    await expect
      .poll(async () => (await shop.messagesIn(ticket)).filter(({ body }) => !body))
      .toMatchObject([{ mediaType: 'call_log', details: { call: { isVideo: true } } }]);
  });

  it('links a quote to its message, or keeps what came of one that we never had', async () => {
    const { customer, ticket } = await shop.attending();
    const price = await delivered(ticket, 'R$ 15.900');
    await customer.write('À vista?', { quotes: price.channelId });
    expect((await lastIn(ticket)).quotedMsg).toMatchObject({ id: price.id, fromMe: true, body: 'R$ 15.900' });

    const contextInfo = { stanzaId: 'ANTIGA', quotedMessage: { conversation: 'De antes' } };
    await customer.write(undefined, { message: { extendedTextMessage: { text: 'E esta?', contextInfo } } });
    expect((await lastIn(ticket)).quotedMsg).toMatchObject({ id: null, body: 'De antes' });
  });

  it('applies an edit, a reaction and a deletion to the one message, live', async () => {
    const renato = shop.customer('Renato Paiva');
    const ticket = await renato.write('Rua das Acácias, 12', { id: 'RUA' });
    const live = await agent.listen();
    await whatsapp.edit({ ...about(renato, 'RUA'), text: 'Rua das Acácias, 21' });
    await expect
      .poll(() => live.of('appMessage'))
      .toMatchObject([
        {
          action: 'update',
          message: { body: 'Rua das Acácias, 21', isEdited: true },
          ticket: { lastMessage: 'Rua das Acácias, 21', unreadMessages: 1 },
        },
      ]);

    for (const emoji of ['👍', '', '❤️']) await whatsapp.react({ ...about(renato, 'RUA'), emoji });
    await whatsapp.revoke(about(renato, 'RUA'));
    await expect
      .poll(() => shop.messagesIn(ticket))
      .toMatchObject([
        { isDeleted: true, reactions: [{ emoji: '❤️', fromMe: false, name: 'Renato Paiva' }] },
      ]);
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
    const ours = await delivered(ticket, 'R$ 15.900');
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
});

describe('from an agent', () => {
  it('quotes, reacts, edits and deletes on the phone', async () => {
    const { customer, ticket } = await shop.attending('Quanto custa?');
    const question = await lastIn(ticket);
    const { id } = await agent.post(`/messages/${ticket.id}`, { body: 'R$ 159', quotedMsg: question });
    expect(await agent.put(`/messages/${id}`, { body: 'R$ 15.900' })).toMatchObject({
      isEdited: true,
      quotedMsg: { id: question.id },
    });
    await expect
      .poll(onPhone(customer))
      .toMatchObject([{ text: 'R$ 15.900', edited: true, quotes: question.channelId }]);

    expect(await agent.put(`/messages/${question.id}/reaction`, { emoji: '👍' })).toMatchObject({
      reactions: [{ emoji: '👍', fromMe: true }],
    });
    expect(await agent.delete(`/messages/${id}`)).toMatchObject({ isDeleted: true });
    await expect.poll(onPhone(customer)).toMatchObject([{ deleted: true }]);
    expect(
      JSON.stringify(whatsapp.chat({ number: customer.number, with: line.number })[0].reactions),
    ).toContain('👍');
    expect(await agent.outcome('DELETE', `/messages/${question.id}`)).toBe('409 ERR_MESSAGE_NOT_DELETABLE');
  });

  it('takes back a change that WhatsApp refuses, and discards a message that failed', async () => {
    const { customer, ticket } = await shop.attending();
    const { id } = await delivered(ticket, 'Original');
    await whatsapp.setFaults({ number: customer.number, refuseWith: 403 });
    await agent.put(`/messages/${id}`, { body: 'Trocada' });
    await expect
      .poll(() => lastIn(ticket))
      .toMatchObject({ body: 'Original', isEdited: false, ack: 2, failure: 'ERR_EDIT_WAPP_MSG' });

    const failed = await agent.post(`/messages/${ticket.id}`, { body: 'Não vai' });
    await until(async () => (await lastIn(ticket)).ack === -1);
    await agent.delete(`/messages/${failed.id}`);
    expect(await shop.textsIn(ticket)).toEqual(['Olá', 'Original']);
    expect(await customer.tickets()).toMatchObject([{ lastMessage: 'Original' }]);
  });

  it('sends a location, and forwards cards to another contact', async () => {
    const [first, second] = [await shop.attending(), await shop.attending()];
    await agent.post(`/messages/${first.ticket.id}`, { location: PLACE });
    await expect.poll(onPhone(first.customer)).toMatchObject([{ location: PLACE }]);

    const contacts = [{ name: 'Ivo; Reis', number: '5511922220108' }];
    await first.customer.write(undefined, { contacts });
    const forward = { contactId: second.ticket.contactId, clientId: 'once' };
    const path = `/messages/${(await lastIn(first.ticket)).id}/forward`;
    const [copy, again] = [await agent.post(path, forward), await agent.post(path, forward)];
    expect([copy.ticketId, again.id]).toEqual([second.ticket.id, copy.id]);
    await expect
      .poll(onPhone(second.customer))
      .toMatchObject([
        { forwarded: true, contacts: [{ vcard: expect.stringContaining('waid=5511922220108') }] },
      ]);
  });

  it('forwards into a ticket of its own when the last one is hidden, and cannot redirect a hidden one', async () => {
    const [source, hidden] = [await shop.attending(), await shop.attending()];
    const { contactId } = await admin.put(`/tickets/${hidden.ticket.id}`, {
      queueId: (await shop.queue()).id,
    });
    expect(await agent.outcome('PUT', `/contacts/${contactId}`, { number: newNumber() })).toMatch(
      /ERR_HIDDEN_TICKET$/,
    );

    await admin.put(`/tickets/${hidden.ticket.id}`, { status: 'closed' });
    const copy = await agent.post(`/messages/${(await lastIn(source.ticket)).id}/forward`, { contactId });
    expect(await agent.get(`/messages/${copy.ticketId}`)).toMatchObject({ messages: [{ id: copy.id }] });
  });

  it("deletes a message in the chat that it went to, though the contact's number has changed", async () => {
    const { customer, ticket } = await shop.attending();
    const { id } = await delivered(ticket, 'Errada');
    await agent.put(`/contacts/${ticket.contactId}`, { number: newNumber() });
    await agent.delete(`/messages/${id}`);
    await expect.poll(onPhone(customer)).toMatchObject([{ deleted: true }]);
    expect(await agent.post(`/messages/${ticket.id}`, { body: 'Certa', quotedMsg: { id } })).toMatchObject({
      quotedMsg: null,
    });
  });

  it('turns the ticks blue when its agent reads, and not when a colleague looks', async () => {
    const { customer, ticket } = await shop.attending();
    const status = () => whatsapp.chat({ number: customer.number, with: line.number })[0].status;
    await admin.post(`/tickets/${ticket.id}/read`);
    await delivered(ticket, 'Um momento');
    expect(status()).toBe('delivered');
    await agent.post(`/tickets/${ticket.id}/read`);
    await expect.poll(status).toBe('read');
  });

  it('shows typing both ways, and colleagues to each other', async () => {
    const { customer, ticket } = await shop.attending();
    const tell = (who, activity) => who.put(`/tickets/${ticket.id}/presence`, { activity });
    const live = await admin.listen();
    await tell(agent, 'typing');
    await expect
      .poll(() => JSON.stringify(whatsapp.typingSeen({ number: customer.number, with: line.number })))
      .toContain('composing');
    await whatsapp.typing({ from: customer.number, to: line.number, state: 'recording' });
    await expect
      .poll(() => live.of('presence'))
      .toMatchObject([
        { user: { name: 'Rui' }, activity: 'typing' },
        { user: null, activity: 'recording' },
      ]);

    expect(await tell(admin, 'viewing')).toMatchObject([{ user: { name: 'Rui' }, activity: 'viewing' }]);
    await agent.put(`/tickets/${ticket.id}`, { userId: admin.id });
    await tell(agent, 'gone');
    expect(await tell(admin, 'viewing')).toEqual([]);
  });

  it('blocks a contact on WhatsApp, and unblocks', async () => {
    const { customer, ticket } = await shop.attending();
    const other = await shop.attending();
    const path = `/contacts/${ticket.contactId}/block`;
    const isHeard = async () => {
      const id = await customer.send('Alô');
      await other.customer.write('Marca');
      return (await lastIn(ticket)).channelId === id;
    };
    expect(await agent.put(path)).toMatchObject({ isBlocked: true });
    expect(await agent.outcome('POST', `/messages/${ticket.id}`, { body: 'Oi' })).toBe(
      '409 ERR_CONTACT_BLOCKED',
    );
    await expect.poll(isHeard).toBe(false);
    await agent.delete(path);
    await expect.poll(isHeard).toBe(true);
  });
});

it('ignores groups until set not to, then shows who wrote what and answers everyone', async () => {
  const [ana, bia] = [shop.customer('Ana'), shop.customer('Bia', newNumber())];
  const { id: group } = await whatsapp.createGroup({
    subject: 'Motoclube',
    members: [ana.number, bia.number, line.number],
  });
  const groupTicket = async () =>
    (await admin.get('/tickets?showAll=true')).tickets.find(({ isGroup }) => isGroup);
  await ana.send('Ignorada', { group });
  await ana.write('Direta');
  expect(await groupTicket()).toBeUndefined();

  await admin.put('/settings/CheckMsgIsGroup', { value: 'disabled' });
  await ana.send('Vamos sábado?', { group });
  await bia.send('Vamos!', { group });
  await expect
    .poll(groupTicket)
    .toMatchObject({ unreadMessages: 2, contact: { name: 'Motoclube', number: '' } });
  const ticket = await groupTicket();
  expect(await shop.messagesIn(ticket)).toMatchObject([
    { body: 'Vamos sábado?', contact: { name: 'Ana', number: ana.number } },
    { body: 'Vamos!', contact: { name: 'Bia' } },
  ]);

  await agent.post(`/messages/${ticket.id}`, { body: 'Café por nossa conta' });
  await expect
    .poll(() => [ana.inbox(), bia.inbox()])
    .toEqual([['Café por nossa conta'], ['Café por nossa conta']]);
});

it('edits a text for 15 minutes only', async () => {
  const { id } = await delivered((await shop.attending()).ticket, 'Antiga');
  product.clock.advance(16 * MINUTE);
  expect(await (await signIn(product, agent.email)).outcome('PUT', `/messages/${id}`, { body: 'Nova' })).toBe(
    '409 ERR_MESSAGE_NOT_EDITABLE',
  );
});
