import { MINUTE } from '@balcao/core';
import { describe, expect, it } from 'vitest';
import { givenShop, newNumber, signIn, until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';

const product = await startProduct();
const { whatsapp } = product;
const shop = await givenShop(product);
const { admin, agent, line, delivered } = shop;

const lastIn = async (ticket) => (await shop.messagesIn(ticket)).at(-1);
const onPhone = (customer) => () => whatsapp.received(customer.number);

describe('from a customer', () => {
  it('shows a poll', async () => {
    const ticket = await shop
      .customer()
      .write(undefined, { poll: { name: 'Cor?', options: ['Azul', 'Preta'] } });
    expect(await lastIn(ticket)).toMatchObject({
      body: 'Cor?',
      details: { poll: { options: ['Azul', 'Preta'] } },
    });
  });

  it('logs a call once', async () => {
    const caller = shop.customer();
    await whatsapp.call({ from: caller.number, to: line.number, video: true });
    const ticket = await caller.write('Liguei');
    await expect
      .poll(async () => (await shop.messagesIn(ticket)).filter(({ body }) => !body))
      .toMatchObject([{ mediaType: 'call_log', details: { call: { isVideo: true } } }]);
  });

  it('keeps what came of a quoted message that we never had', async () => {
    const { customer, ticket } = await shop.attending();
    const contextInfo = { stanzaId: 'ANTIGA', quotedMessage: { conversation: 'De antes' } };
    await customer.write(undefined, { message: { extendedTextMessage: { text: 'E esta?', contextInfo } } });
    expect((await lastIn(ticket)).quotedMsg).toMatchObject({ id: null, body: 'De antes' });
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

  it('forwards cards to another contact', async () => {
    const [first, second] = [await shop.attending(), await shop.attending()];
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
