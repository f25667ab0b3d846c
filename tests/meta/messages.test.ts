import { query, sql } from '@balcao/core';
import { describe, expect, it, onTestFinished } from 'vitest';
import { givenFlow, inLine, says } from '../support/flows.ts';
import { until } from '../support/given.ts';
import { asMedia, pdf, picture, probe, tone, webp } from '../support/media.ts';
import { startProduct } from '../support/product.ts';
import { instagram, messenger } from './driver.ts';
import { givenSocialShop, hoursAgo } from './shop.ts';

const product = await startProduct();
const { meta } = product.fakes;
const shops = {
  instagram: await givenSocialShop(product, instagram),
  messenger: await givenSocialShop(product, messenger),
};
const png = picture();
const recording = tone(2, '-c:a libopus -f webm');

describe.each(Object.entries(shops))('on %s', (channel, shop) => {
  const { admin, agent, messagesIn, lastIn, reply } = shop;
  const oursIn = async (ticket) => (await messagesIn(ticket)).filter(({ fromMe }) => fromMe);

  it("keeps what was typed in Meta's own app as outgoing, and its own echoes not at all", async () => {
    const { customer, ticket } = await shop.attending();
    await reply(ticket, 'Bom dia');
    await expect.poll(customer.inbox).toEqual(['Bom dia']);
    await shop.ticketWith(meta.type({ ...customer.chat, text: 'Bom dia' }).id);

    expect(await oursIn(ticket)).toMatchObject([
      { body: 'Bom dia', origin: 'agent' },
      { body: 'Bom dia', origin: 'phone' },
    ]);
  });

  it.each(['held', 'lost'])(
    'settles a text and a file by their echoes when the answer is %s',
    async (answer) => {
      const { customer, ticket } = await shop.attending();
      for (const send of [
        () => reply(ticket, '*Total:* R$ 10'),
        () => agent.upload(`/messages/${ticket.id}`, 'medias', [{ name: 'a.png', bytes: png }]),
      ]) {
        shop.setFaults({ answer });
        await send();
        await expect.poll(async () => (await lastIn(ticket)).ack).toBeGreaterThan(0);
        shop.setFaults();
      }
      await reply(ticket, 'Fim');
      await expect.poll(customer.inbox).toEqual(['Total: R$ 10', 'Fim']);
      await customer.write('Certo');

      await expect
        .poll(async () => (await oursIn(ticket)).map(({ origin, channelId }) => [origin, channelId]))
        .toEqual(customer.received().map(({ id }) => ['agent', id]));
      expect(customer.received()).toHaveLength(3);
    },
  );

  it('goes by the id where an early echo does not read like what is being sent', async () => {
    const { customer, ticket } = await shop.attending();
    shop.setFaults({ answer: 'held', holdWebhooks: true });
    const { id } = meta.type({ ...customer.chat, text: 'Do celular' });
    await reply(ticket, 'Do Balcão');
    await expect.poll(customer.inbox).toHaveLength(2);
    const echo = { sender: { id: customer.chat.to }, recipient: { id: customer.chat.from } };
    const echoes = [
      { mid: id, text: 'Do celular', is_echo: true },
      { mid: customer.received()[1].id, text: 'Reescrita pela Meta', is_echo: true },
    ];
    await shop.post({ messaging: echoes.map((message) => ({ ...echo, message })) });
    await shop.post({ messaging: [{ sender: echo.recipient, message: { mid: 'm_mark', text: 'Marca' } }] });
    await shop.ticketWith('m_mark');
    shop.setFaults();
    await shop.ticketWith(id);

    const byId = Object.fromEntries(
      (await oursIn(ticket)).map(({ channelId, origin }) => [channelId, origin]),
    );
    expect(byId).toEqual({ [id]: 'phone', [customer.received()[1].id]: 'agent' });
  });

  it('marks as read all up to the message that was read, and no further', async () => {
    const { customer, ticket } = await shop.attending();
    for (const [place, body] of ['a', 'b', 'c'].entries()) {
      await reply(ticket, body);
      await shop.ticketWith((await until(() => customer.received()[place])).id);
    }
    meta.read({ ...customer.chat, id: customer.received()[1].id });

    await expect
      .poll(async () => (await oursIn(ticket)).map(({ ack }) => ack))
      .toEqual([3, 3, channel === 'messenger' ? 2 : 1]);
  });

  it('carries quotes, reactions and the reading both ways, and an edit', async () => {
    const { customer, ticket } = await shop.attending();
    const theirs = await lastIn(ticket);
    await reply(ticket, 'R$ 10', { quotedMsg: { id: theirs.id } });
    await agent.put(`/messages/${theirs.id}/reaction`, { emoji: '👍' });
    await agent.post(`/tickets/${ticket.id}/read`);
    await expect.poll(() => meta.state.reactions.get(theirs.channelId)).toBe('👍');
    const [ours] = customer.received();
    meta.react({ ...customer.chat, id: ours.id, emoji: '❤️' });
    meta.edit({ ...customer.chat, id: theirs.channelId, text: 'Olá!' });
    await customer.write('Fechado', { quotes: ours.id });

    expect(ours.quotes).toBe(theirs.channelId);
    expect(await messagesIn(ticket)).toMatchObject([
      { body: 'Olá!', isEdited: true },
      { reactions: [{ emoji: '❤️' }] },
      { quotedMsg: { body: 'R$ 10' } },
    ]);
    await expect
      .poll(() => meta.state.customers({ id: customer.chat.to }).get(customer.chat.from).seenAt)
      .toBeDefined();
  });

  it('keeps nothing of a message that is unsent', async () => {
    const customer = shop.customer();
    const ticket = await customer.write('Senha 4321', asMedia('image', png, 'image/png'));
    const [text, photo] = await until(async () => (await lastIn(ticket)).mediaUrl && messagesIn(ticket));
    const arrivals = () => query(sql`SELECT FROM arrivals WHERE connection_id = ${shop.line.id}`);
    const before = (await arrivals()).length;
    meta.unsend({ ...customer.chat, id: text.channelId });

    const erased = { isDeleted: true, body: '', mediaUrl: null, details: { isErased: true } };
    await expect.poll(() => messagesIn(ticket)).toMatchObject([erased, erased]);
    expect((await admin.download(photo.mediaUrl)).status).toBe(404);
    expect((await admin.get(`/tickets/${ticket.id}`)).lastMessage).toBe('');
    expect(await arrivals()).toHaveLength(before - 1);
  });

  it('sends a recording as M4A', async () => {
    const { customer, ticket } = await shop.attending();
    await agent.upload(`/messages/${ticket.id}`, 'medias', [
      { name: 'gravação', bytes: recording, type: 'audio/webm' },
    ]);

    await expect.poll(customer.files).toHaveLength(1);
    expect(probe(customer.files()[0])).toMatchObject({ codec: 'aac', seconds: 2 });
  });

  it('tags only what a person sends after 24 hours, and sends nothing after 7 days', async () => {
    const { id: flowId } = await givenFlow(admin, inLine([says('Do robô')], [{ kind: 'agent' }]));
    await admin.put(`/whatsapp/${shop.line.id}`, { complationMessage: 'Até logo' });
    const [fresh, late, gone] = await Promise.all(
      [23, 25, 169].map((hours) => shop.attending({ sentAt: hoursAgo(hours) })),
    );
    for (const { ticket } of [fresh, late, gone]) await reply(ticket, 'Oi');
    await agent.post(`/flows/${flowId}/start`, { ticketId: late.ticket.id });
    for (const { ticket } of [fresh, late]) await agent.put(`/tickets/${ticket.id}`, { status: 'closed' });
    await admin.put(`/whatsapp/${shop.line.id}`, { complationMessage: '' });

    const closed = { failure: 'ERR_META_WINDOW_CLOSED' };
    await expect
      .poll(() => oursIn(late.ticket))
      .toMatchObject([{ failure: null }, { body: 'Do robô', ...closed }]);
    await expect.poll(() => oursIn(gone.ticket)).toMatchObject([closed]);
    await expect.poll(fresh.customer.received).toMatchObject([{ tag: undefined }, { text: 'Até logo' }]);
    expect(late.customer.received()).toMatchObject([{ text: 'Oi', tag: 'HUMAN_AGENT' }]);
    expect(await agent.get(`/tickets/${late.ticket.id}/reply-window`)).toMatchObject({
      closesAt: null,
      agentsCloseAt: expect.any(String),
    });
  });

  it('learns the ad that brought a customer', async () => {
    const ticket = await shop.customer().write('Quero', { ad: { id: '42', title: 'Urbana 160' } });

    expect(await lastIn(ticket)).toMatchObject({ details: { ad: { id: '42', title: 'Urbana 160' } } });
    expect((await admin.get(`/contacts/${ticket.contactId}`)).origin).toMatchObject({ kind: 'ad', id: '42' });
  });
});

describe('on Instagram alone', () => {
  const shop = shops.instagram;
  const { admin, agent, lastIn, reply } = shop;

  it('shows stories by their link, stores none, and lets a mention open the window', async () => {
    const customer = shop.customer();
    const { id } = await customer.write(undefined, { story: 'mention' });
    const ticket = await agent.put(`/tickets/${id}`, { status: 'open' });
    await reply(ticket, 'Obrigado!');
    await expect.poll(customer.received).toMatchObject([{ tag: undefined }]);
    await customer.write('Linda', { story: 'reply' });

    const url = expect.stringContaining('/cdn/story');
    expect((await shop.messagesIn(ticket)).filter(({ fromMe }) => !fromMe)).toMatchObject([
      { mediaType: 'story', mediaUrl: null, details: { linked: { kind: 'storyMention', url } } },
      { body: 'Linda', mediaUrl: null, details: { linked: { kind: 'storyReply', url } } },
    ]);
  });

  it('keeps only the link to a file when told to', async () => {
    const keep = (keepsFiles) => admin.put(`/whatsapp/${shop.line.id}`, { instagram: { keepsFiles } });
    expect(await keep(false)).toMatchObject({ status: 'CONNECTED' });
    const message = await lastIn(await shop.customer().write(undefined, asMedia('image', png, 'image/png')));
    await keep(true);

    expect(message).toMatchObject({ mediaType: 'link', details: { linked: { kind: 'image' } } });
    expect(message.details.media).toBeUndefined();
  });

  it('turns a WebP into a JPEG, and refuses a file that Instagram does not take', async () => {
    const { customer, ticket } = await shop.attending();
    await agent.upload(`/messages/${ticket.id}`, 'medias', [
      { name: 'a.txt', bytes: Buffer.from('oi'), type: 'text/plain' },
      { name: 'a.webp', bytes: webp() },
      { name: 'a.pdf', bytes: pdf() },
    ]);

    await expect
      .poll(() => customer.received().map(({ media }) => media.mimetype))
      .toEqual(['image/jpeg', 'application/pdf']);
    expect((await shop.messagesIn(ticket))[1].failure).toBe('ERR_CHANNEL_FILE_TYPE');
  });

  it.each([
    [[10, 2534022], 'ERR_META_WINDOW_CLOSED'],
    [[551], 'ERR_CUSTOMER_UNAVAILABLE'],
    [[100, 2534014], 'ERR_CUSTOMER_UNAVAILABLE'],
    [[200], 'ERR_CHANNEL_REFUSED'],
  ])('fails a message on the error %j, and stays connected', async (sendError, failure) => {
    const { ticket } = await shop.attending();
    shop.setFaults({ sendError });
    await reply(ticket, 'Oi');

    await expect.poll(() => lastIn(ticket)).toMatchObject({ ack: -1, failure });
    expect((await shop.read()).status).toBe('CONNECTED');
  });

  it.each([2, 613])('waits out the error %i, and sends once', async (code) => {
    const { customer, ticket } = await shop.attending();
    shop.setFaults({ sendError: [code] });
    const { id } = await reply(ticket, 'Oi');
    await until(
      async () => (await query(sql`SELECT FROM outbox WHERE message_id = ${id} AND failures > 0`)).length,
    );
    shop.setFaults();

    await expect.poll(() => lastIn(ticket)).toMatchObject({ ack: 1 });
    expect(customer.inbox()).toEqual(['Oi']);
  });

  it('says that a late reply needs Meta to approve the app', async () => {
    const { ticket } = await shop.attending({ sentAt: hoursAgo(30) });
    shop.setFaults({ lacks: ['humanAgent'] });
    await reply(ticket, 'Oi');

    await expect.poll(() => lastIn(ticket)).toMatchObject({ failure: 'ERR_META_LATE_REPLY' });
  });

  it('keeps the message of somebody whose profile is withheld', async () => {
    shop.setFaults({ lacks: ['profiles'] });
    const { customer, ticket } = await shop.attending();
    await reply(ticket, 'Oi');

    await expect.poll(customer.inbox).toEqual(['Oi']);
    await expect
      .poll(() => query(sql`SELECT FROM connection_jobs WHERE connection_id = ${shop.line.id}`))
      .toEqual([]);
    expect((await shop.read()).status).toBe('CONNECTED');
  });
});

it('settles by a late echo a message that had failed as uncertain', async () => {
  onTestFinished(product.clock.reset);
  const shop = shops.instagram;
  const { customer, ticket } = await shop.attending();
  shop.setFaults({ answer: 'lost', holdWebhooks: true });
  await shop.reply(ticket, 'Chegou?');
  await expect.poll(customer.inbox).toEqual(['Chegou?']);
  product.clock.advance(61_000);
  await expect.poll(() => shop.lastIn(ticket)).toMatchObject({ failure: 'ERR_SENDING_UNCERTAIN' });
  shop.setFaults();

  await expect
    .poll(() => shop.messagesIn(ticket))
    .toMatchObject([{}, { origin: 'agent', ack: 1, failure: null }]);
});
