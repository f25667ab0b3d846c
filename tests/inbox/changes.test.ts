import { randomBytes } from 'node:crypto';
import { Message } from '@balcao/core';
import { describe, expect, it } from 'vitest';
import { talker } from '../support/bots.ts';
import { givenShop, until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';

const product = await startProduct();
const { whatsapp } = product;
const shop = await givenShop(product);
const { admin, line } = shop;
await admin.put('/settings/CheckMsgIsGroup', { value: 'disabled' });

const poll = { name: 'Que cor?', options: ['Azul', 'Preta', 'Branca'] };
const threadOf = (ticket) => () => shop.messagesIn(ticket);

async function written(text, more = {}) {
  const customer = shop.customer('Caio');
  const ticket = await customer.write(text, more);
  const [{ channelId: id }] = await shop.messagesIn(ticket);
  return { customer, ticket, about: { from: customer.number, to: line.number, id } };
}

async function givenGroup(subject) {
  const [ana, bia] = [shop.customer('Ana'), shop.customer('Bia')];
  const { id: group } = await whatsapp.createGroup({
    subject,
    members: [ana.number, bia.number, line.number],
  });
  await bia.send('Oi', { group });
  const ticket = await until(async () =>
    (await admin.get('/tickets?showAll=true&pageSize=200')).tickets.find(
      ({ contact }) => contact.name === subject,
    ),
  );
  return { ana, bia, group, ticket };
}

describe('an edit', () => {
  it.each([
    ['both', 'both'],
    ['phone', 'phone'],
    ['both', 'phone'],
    ['both', 'lid'],
    ['phone', 'both'],
  ])('is opened when the message came by %s and it comes by %s', async (first, then) => {
    const { ticket, about } = await written('Rua 12', { addressing: first });
    for (const text of ['Rua 21', 'Rua 210']) await whatsapp.edit({ ...about, text, addressing: then });
    await expect.poll(threadOf(ticket)).toMatchObject([{ body: 'Rua 210', isEdited: true }]);
  });

  it('still comes unsealed from an old phone', async () => {
    const { ticket, about } = await written('Rua 12');
    await whatsapp.edit({ ...about, text: 'Rua 21', sealed: false });
    await expect.poll(threadOf(ticket)).toMatchObject([{ body: 'Rua 21', isEdited: true }]);
  });

  it.each(['both', 'phone'])(
    "on the company's phone changes its own and an agent's text, by %s",
    async (addressing) => {
      const { customer, ticket } = await shop.attending();
      const chat = { from: line.number, to: customer.number, addressing };
      const agents = await shop.delivered(ticket, 'R$ 159');
      const { id } = await whatsapp.type({ ...chat, text: 'Até as 17' });
      await whatsapp.edit({ ...chat, id, text: 'Até as 18' });
      await whatsapp.edit({ ...chat, id: agents.channelId, text: 'R$ 15.900' });
      await expect.poll(() => shop.textsIn(ticket)).toEqual(['Olá', 'R$ 15.900', 'Até as 18']);
    },
  );

  it("changes a group member's message", async () => {
    const { ana, group, ticket } = await givenGroup('Trilha');
    const id = await ana.send('Sábado', { group });
    await whatsapp.edit({ from: ana.number, to: line.number, id, text: 'Domingo' });
    await expect.poll(() => shop.textsIn(ticket)).toEqual(['Oi', 'Domingo']);
  });

  it('waits for a message that it has overtaken', async () => {
    const { customer, ticket, about } = await written('Oi');
    const id = await customer.send('errado', { garbled: true });
    await whatsapp.edit({ ...about, id, text: 'certo' });
    await customer.write('Viu?');
    await whatsapp.heal(customer.number);
    await expect.poll(() => shop.textsIn(ticket)).toEqual(['Oi', 'certo', 'Viu?']);
  });

  it('that cannot be opened marks the text as outdated, until one can', async () => {
    const { ticket, about } = await written('Rua 12');
    await Message.update({ raw: null }, { where: { channelId: about.id } });
    await whatsapp.edit({ ...about, text: 'Rua 21' });
    await expect
      .poll(threadOf(ticket))
      .toMatchObject([{ body: 'Rua 12', isEdited: true, details: { isOutdated: true } }]);

    await whatsapp.edit({ ...about, text: 'Rua 22', sealed: false });
    await expect.poll(() => shop.textsIn(ticket)).toEqual(['Rua 22']);
    expect((await shop.messagesIn(ticket))[0].details).toEqual({});
  });

  it('by somebody else does not even mark a message', async () => {
    const { customer, ticket } = await shop.attending();
    const { channelId: id } = await shop.delivered(ticket, 'R$ 15.900');
    const sealed = {
      encIv: randomBytes(12).toString('base64'),
      encPayload: randomBytes(40).toString('base64'),
    };
    const secretEncryptedMessage = { targetMessageKey: { id }, secretEncType: 'MESSAGE_EDIT', ...sealed };
    await customer.send(undefined, { message: { secretEncryptedMessage } });
    await customer.write('Fim');
    expect(await shop.messagesIn(ticket)).toMatchObject([{}, { body: 'R$ 15.900', isEdited: false }, {}]);
  });
});

describe('a vote', () => {
  it("shows on the owner's poll, and can be changed and taken back", async () => {
    const { customer, ticket, about } = await written('Oi');
    const { id } = await whatsapp.type({ from: line.number, to: customer.number, poll });
    const votes = async () => (await shop.messagesIn(ticket))[1]?.votes;
    await whatsapp.vote({ ...about, id, options: ['Azul'] });
    await whatsapp.vote({ ...about, id, options: ['Branca', 'Preta', 'Roxa'] });
    await expect.poll(votes).toEqual([{ name: 'Caio', fromMe: false, options: ['Preta', 'Branca'] }]);
    await whatsapp.vote({ ...about, id, options: [] });
    await expect.poll(votes).toEqual([]);
    expect(await shop.textsIn(ticket)).toEqual(['Oi', 'Que cor?']);
  });

  it('is still one when its voter turns out to be a known contact', async () => {
    const customer = shop.customer('Caio');
    await customer.write('Pelo número', { addressing: 'phone' });
    const chat = { from: customer.number, to: line.number };
    const id = await customer.send(undefined, { poll, addressing: 'lid' });
    await whatsapp.vote({ ...chat, id, options: ['Azul'] });
    await customer.send('Sou eu');
    await whatsapp.vote({ ...chat, id, options: ['Preta'], addressing: 'both' });
    const votes = async () => (await Message.findOne({ where: { channelId: id } }))?.votes;
    await expect.poll(votes).toMatchObject([{ options: ['Preta'] }]);
  });

  it('counts for each member of a group, and goes with a member who is erased', async () => {
    const { ana, bia, group, ticket } = await givenGroup('Motoclube');
    const id = await ana.send(undefined, { group, poll });
    const votes = async () =>
      (await shop.messagesIn(ticket)).at(-1).votes.map(({ name, options }) => [name, ...options]);
    await whatsapp.vote({ from: ana.number, to: line.number, id, options: ['Azul'] });
    await whatsapp.vote({ from: bia.number, to: line.number, id, author: ana.number, options: ['Preta'] });
    await whatsapp.vote({ from: line.number, to: ana.number, id, options: ['Azul'] });
    await expect.poll(votes).toEqual([
      ['Ana', 'Azul'],
      ['Bia', 'Preta'],
      ['', 'Azul'],
    ]);

    await admin.delete(`/contacts/${(await shop.messagesIn(ticket))[0].contact.id}/data`);
    await expect.poll(votes).toEqual([
      ['Ana', 'Azul'],
      ['', 'Azul'],
    ]);
  });
});

it("follows an event's answers and its cancellation", async () => {
  const event = { name: 'Passeio', startTime: 1_800_000_000 };
  const { ticket, about } = await written(undefined, { message: { eventMessage: event } });
  await whatsapp.answerEvent({ ...about, answer: 'MAYBE' });
  await whatsapp.edit({ ...about, event: { ...event, isCanceled: true } });
  await expect.poll(threadOf(ticket)).toMatchObject([
    {
      mediaType: 'event',
      details: { event: { isCancelled: true } },
      votes: [{ name: 'Caio', options: ['maybe'] }],
    },
  ]);
});

it("opens a sealed reaction to an agent's message", async () => {
  const { customer, ticket } = await shop.attending();
  const { channelId: id } = await shop.delivered(ticket, 'Chegou');
  await whatsapp.react({ from: customer.number, to: line.number, id, emoji: '🎉', sealed: true });
  await expect.poll(threadOf(ticket)).toMatchObject([{}, { reactions: [{ emoji: '🎉', fromMe: false }] }]);
});

it('lets a bot hear no edit, vote, reaction or housekeeping', async () => {
  const other = await givenShop(product);
  const queueIds = [other.sales.id, (await other.queue()).id];
  await other.admin.put(`/whatsapp/${other.line.id}`, { queueIds, greetingMessage: 'Escolha' });
  const caio = talker(product, other);
  expect(await caio.says(undefined, { poll, id: 'ENQUETE' })).toHaveLength(1);

  const chat = { from: caio.number, to: other.line.number };
  const about = { ...chat, id: 'ENQUETE' };
  await whatsapp.vote({ ...about, options: ['Azul'] });
  await whatsapp.edit({ ...about, text: '1' });
  await whatsapp.setTimer({ ...chat, seconds: 86_400 });
  await caio.send(undefined, { message: { stickerSyncRmrMessage: { filehash: ['a'] } } });
  await whatsapp.react({ ...about, emoji: '👍', sealed: true });
  await until(async () => (await other.messagesIn(await caio.ticket()))[0].reactions.length > 0);
  expect(await caio.news()).toEqual([]);
  expect(await caio.ticket()).toMatchObject({ queueId: null, unreadMessages: 1 });
});

describe('disappearing messages', () => {
  async function timerOfReply(customer, ticket) {
    const { channelId } = await shop.delivered(ticket, 'Certo');
    return whatsapp.received(customer.number).find(({ id }) => id === channelId).disappearsAfter;
  }

  it("are followed by replies from the moment that the chat's timer changes", async () => {
    const { customer, ticket } = await shop.attending();
    const chat = { from: customer.number, to: line.number };
    const [{ channelId: id }] = await shop.messagesIn(ticket);
    expect(await timerOfReply(customer, ticket)).toBeUndefined();
    for (const [seconds, emoji] of [
      [86_400, '👍'],
      [0, '👎'],
    ]) {
      await whatsapp.setTimer({ ...chat, seconds });
      await whatsapp.react({ ...chat, id, emoji });
      await until(async () => (await shop.messagesIn(ticket))[0].reactions[0]?.emoji === emoji);
      expect(await timerOfReply(customer, ticket)).toBe(seconds || undefined);
    }
  });

  it("are learnt from the customer's messages when the change was never seen", async () => {
    const { customer, ticket } = await shop.attending();
    await customer.write('Some', { wrapper: 'ephemeral' });
    expect(await timerOfReply(customer, ticket)).toBe(604_800);
    await customer.write('Antiga', { sentAt: new Date(Date.now() - 600_000).toISOString() });
    expect(await timerOfReply(customer, ticket)).toBe(604_800);
    await customer.write('Fica');
    expect(await timerOfReply(customer, ticket)).toBeUndefined();
  });

  it("follow a group's timer", async () => {
    const { ana, group, ticket } = await givenGroup('Passeio');
    await whatsapp.setTimer({ from: ana.number, to: line.number, group, seconds: 86_400 });
    await until(() => whatsapp.backlog(line.number) === 0);
    expect(await timerOfReply(ana, ticket)).toBe(86_400);
  });
});
