import { config, MINUTE } from '@balcao/core';
import { afterEach, describe, expect, it } from 'vitest';
import { freePort } from '../../scripts/services/ports.ts';
import { campaignerOf } from '../outreach/campaign.ts';
import { givenShop, newNumber, until } from '../support/given.ts';
import { firstPixelOf, picture, webp } from '../support/media.ts';
import { startProduct } from '../support/product.ts';

const product = await startProduct();
const { whatsapp } = product;
const shop = await campaignerOf(await givenShop(product, { isOfficial: true }));
const { admin, agent, line, system } = shop;
const png = { name: 'moto.png', bytes: picture() };

const lastIn = async (ticket) => (await shop.messagesIn(ticket)).at(-1);
const reply = (ticket, body) => agent.post(`/messages/${ticket.id}`, { body });
const failureIn = (ticket) => until(async () => (await lastIn(ticket)).failure);
const faults = (given = {}) => whatsapp.setFaults({ number: line.number, ...given });
const readSendingLimits = () => admin.get(`/whatsapp/${line.id}`);
const templates = () => agent.get(`/whatsapp/${line.id}/templates`);
const hoursAgo = (hours) => new Date(Date.now() - hours * 3_600_000).toISOString();
const OFFER = { name: 'oferta_da_semana', values: { 1: '{nome}', 2: 'R$ 99' } };
const RESUME = { name: 'retomar_atendimento', values: { 1: '{{firstName}}' } };

await until(async () => (await templates()).length > 0);
afterEach(async () => {
  product.clock.reset();
  await faults();
});

describe('a send whose outcome is unknown', () => {
  it('is settled by its status, and the conversation goes on', async () => {
    const { customer, ticket } = await shop.attending();
    await faults({ withholdAcks: true });
    for (const body of ['um', 'dois']) await reply(ticket, body);
    await expect
      .poll(() => lastIn(ticket))
      .toMatchObject({ body: 'dois', ack: 2, channelId: expect.stringMatching(/^wamid\./) });
    expect(customer.inbox()).toEqual(['um', 'dois']);
  });

  it('is shown as uncertain without one, is not repeated by a new worker, and is settled by a late one', async () => {
    const { customer, ticket } = await shop.attending();
    await faults({ withholdAcks: true, holdWebhooks: true });
    await reply(ticket, 'Código 7314');
    await expect.poll(customer.inbox).toEqual(['Código 7314']);
    await product.worker.stop();
    product.clock.advance(2 * MINUTE);
    await product.worker.start();
    expect(await failureIn(ticket)).toBe('ERR_SENDING_UNCERTAIN');

    await faults();
    await expect.poll(() => lastIn(ticket)).toMatchObject({ ack: 2, failure: null });
    expect(customer.inbox()).toEqual(['Código 7314']);
  });
});

it('backs off from a rate limit, told at once or later, and delivers once', async () => {
  const [first, second] = [await shop.attending(), await shop.attending()];
  await whatsapp.setFaults({ number: first.customer.number, graphError: 130429 });
  await whatsapp.setFaults({ number: second.customer.number, lateError: 131056 });
  const live = await agent.listen();
  for (const { ticket } of [first, second]) await reply(ticket, 'Calma');
  // Back in line after its late refusal.
  await until(() =>
    live.of('appMessage').some(({ action, message }) => action === 'update' && message.ack === 0),
  );
  expect([await lastIn(first.ticket), first.customer.inbox()]).toMatchObject([{ ack: 0 }, []]);

  for (const { customer } of [first, second]) await whatsapp.setFaults({ number: customer.number });
  for (const { customer, ticket } of [first, second]) {
    await expect.poll(() => lastIn(ticket)).toMatchObject({ ack: 2 });
    expect(customer.inbox()).toEqual(['Calma']);
  }
});

it('holds a message while Meta cannot be reached or refuses the token, and says which', async () => {
  const { customer, ticket } = await shop.attending();
  const { CLOUD_API_URL } = config();
  config().CLOUD_API_URL = `http://127.0.0.1:${await freePort()}`;
  await reply(ticket, 'um');
  await expect.poll(readSendingLimits).toMatchObject({ status: 'TIMEOUT', downReason: 'unreachable' });
  config().CLOUD_API_URL = CLOUD_API_URL;
  await expect.poll(customer.inbox).toEqual(['um']);

  await faults({ accountError: 190 });
  await reply(ticket, 'dois');
  await expect.poll(readSendingLimits).toMatchObject({ status: 'DISCONNECTED', downReason: 'badToken' });
  await faults();
  await admin.post(`/whatsappsession/${line.id}`);
  await expect.poll(customer.inbox).toEqual(['um', 'dois']);
});

it('fails, in words, what Meta would not take, and offers no edit or deletion', async () => {
  const { customer, ticket } = await shop.attending();
  const failureOf = (file, fields?) =>
    agent.upload(`/messages/${ticket.id}`, 'medias', [file], fields).then(() => failureIn(ticket));
  const large = Buffer.concat([png.bytes, Buffer.alloc(5 * 2 ** 20)]);
  expect(await failureOf({ ...png, bytes: large }, { asDocument: true })).toBe('ERR_CLOUD_MEDIA_TOO_LARGE');
  for (const bytes of [webp(3), Buffer.from('RIFF')])
    expect(await failureOf({ name: 'moto.webp', type: 'image/webp', bytes })).toBe('ERR_CLOUD_MEDIA_TYPE');
  expect(await failureOf({ name: 'a.zip', bytes: Buffer.from('PK'), type: 'application/zip' })).toBe(
    'ERR_CLOUD_MEDIA_TYPE',
  );

  await faults({ graphError: 131009 });
  const { id } = await reply(ticket, 'a'.repeat(4096));
  await expect
    .poll(() => lastIn(ticket))
    .toMatchObject({ ack: -1, details: { refusal: expect.stringContaining('131009') } });
  await faults();
  await agent.post(`/messages/${id}/retry`);
  await expect
    .poll(() => lastIn(ticket))
    .toMatchObject({ ack: 2, details: { pricing: { category: 'service', isBillable: false } } });
  expect(customer.inbox()).toHaveLength(1);
  expect(await agent.outcome('PUT', `/messages/${id}`, { body: 'b' })).toBe('409 ERR_CLOUD_CANNOT_CHANGE');
  expect(await agent.outcome('DELETE', `/messages/${id}`)).toBe('409 ERR_CLOUD_CANNOT_CHANGE');
});

it('sends a WebP, or a picture that is too large, as a JPEG, and keeps the original', async () => {
  const { customer, ticket } = await shop.attending();
  const clear = { name: 'logo.webp', type: 'image/webp', bytes: webp() };
  const large = { ...png, bytes: Buffer.concat([picture('3000x100'), Buffer.alloc(5 * 2 ** 20)]) };
  await agent.upload(`/messages/${ticket.id}`, 'medias', [clear, large, png], { body: 'Veja' });
  await expect.poll(customer.inbox).toHaveLength(3);

  const received = whatsapp.received(customer.number);
  expect(received.map(({ media }) => media.mimetype)).toEqual(['image/jpeg', 'image/jpeg', 'image/png']);
  expect(received[0]).toMatchObject({ kind: 'image', text: 'Veja' });
  const { bytes } = await whatsapp.media({ number: customer.number, with: line.number, id: received[0].id });
  expect(firstPixelOf(bytes)).toBeGreaterThan(250);
  expect((await agent.download((await shop.messagesIn(ticket))[1].mediaUrl)).body).toEqual(clear.bytes);
});

it("names both forms of a number that is not on a test number's list", async () => {
  const customer = shop.customer('Otília', '553188770131');
  const ticket = await customer.write('Oi');
  await faults({ testList: ['5531988770131'] });
  const { id } = await admin.post(`/messages/${ticket.id}`, { body: 'Olá' });
  await expect
    .poll(() => lastIn(ticket))
    .toMatchObject({
      failure: 'ERR_CLOUD_NOT_ON_TEST_LIST',
      details: { refusal: '(+5531988770131, +553188770131)' },
    });

  await faults({ testList: ['5531988770131', '553188770131'] });
  await admin.post(`/messages/${id}/retry`);
  await expect.poll(customer.inbox).toEqual(['Olá']);
});

describe('past the 24-hour window', () => {
  it('only a template leaves, until the customer answers', async () => {
    const lia = shop.customer('Lia Torres');
    const ticket = await lia.write('Oi', { sentAt: hoursAgo(25) });
    const windowOf = () => agent.get(`/tickets/${ticket.id}/reply-window`);
    expect(await windowOf()).toEqual({ closesAt: null, refusesMarketing: false });
    const { id } = await reply(ticket, 'Ainda quer?');
    expect(await failureIn(ticket)).toBe('ERR_CLOUD_WINDOW_CLOSED');

    await agent.post(`/messages/${ticket.id}`, { template: RESUME });
    const body = 'Olá, Lia! Podemos continuar o seu atendimento?';
    await expect
      .poll(() => lastIn(ticket))
      .toMatchObject({ body, details: { pricing: { category: 'utility', isBillable: true } } });
    expect((await windowOf()).closesAt).toBeNull();

    const sentAt = hoursAgo(1);
    await lia.write('Sim', { sentAt });
    expect(Math.round((Date.parse((await windowOf()).closesAt) - Date.parse(sentAt)) / MINUTE)).toBe(24 * 60);
    await agent.post(`/messages/${id}/retry`);
    await expect.poll(lia.inbox).toEqual([body, 'Ainda quer?']);
  });

  it('the external API fills in every part of a template, and names what is wrong with one', async () => {
    const { number } = shop.customer();
    const send = (fields) => system.outcome('POST', '/messages/send', { number, ...fields });
    const values = { 'header.pedido': 481, loja: 'do\nCentro', nome: 'Caio', 'button.0': 'a1' };
    expect(await send({ template: { name: 'pedido_pronto', values } })).toBe('200');
    await system
      .upload('/messages/send', 'medias', [png], { number, template: '{"name": "lancamento"}' })
      .expect(200);
    expect(whatsapp.received(number)).toMatchObject([
      {
        text: 'Pedido 481\n\nCaio, seu pedido já pode ser retirado na loja do Centro.\n\nTraga um documento com foto',
        buttons: [{ url: 'https://example.test/pedidos/a1' }],
      },
      { kind: 'image', text: 'Chegou o modelo novo. Venha conhecer!' },
    ]);

    expect(await send({ body: 'Oi' })).toBe('422 ERR_CLOUD_WINDOW_CLOSED');
    expect(await send({ template: { name: 'pesquisa' } })).toBe('422 ERR_TEMPLATE_UNAVAILABLE');
    expect(await send({ template: { name: 'lancamento' } })).toBe('400 ERR_TEMPLATE_FILE');
    expect(await send({ template: { name: 'pedido_pronto', values: { ...values, nome: ' ' } } })).toBe(
      '400 ERR_TEMPLATE_VALUES',
    );
  });

  it('a schedule sends its template, which is checked when it is saved', async () => {
    const ivo = shop.customer('Ivo Reis');
    const { contactId } = await ivo.write('Oi', { sentAt: hoursAgo(30) });
    const draft = { contactId, whatsappId: line.id, sendAt: hoursAgo(0) };
    expect(await agent.outcome('POST', '/schedules', draft)).toBe('400 ERR_VALIDATION');
    expect(await agent.outcome('POST', '/schedules', { ...draft, template: { name: RESUME.name } })).toBe(
      '400 ERR_TEMPLATE_VALUES',
    );
    const { id } = await agent.post('/schedules', { ...draft, template: RESUME });
    await expect.poll(() => agent.get(`/schedules/${id}`)).toMatchObject({ status: 'ENVIADA' });
    expect(ivo.inbox()).toEqual(['Olá, Ivo! Podemos continuar o seu atendimento?']);
  });
});

describe('a campaign', () => {
  it("goes as a template, shows a wrong number as failed, and honours Meta's opt-out until it is lifted", async () => {
    const [ana, bia] = shop.people(2);
    const wrong = { name: 'Zé', number: '5511977770000', isWhatsappValid: null };
    const choose = (wanted) => whatsapp.chooseMarketing({ from: bia.number, to: line.number, wanted });
    const optOuts = async () => (await admin.get('/opt-outs')).records;
    await choose(false);
    await expect.poll(optOuts).toMatchObject([{ number: bia.number, keyword: 'WhatsApp' }]);
    await expect(shop.launch([ana])).rejects.toThrow('ERR_CAMPAIGN_LACKS_TEMPLATE');

    const campaign = await shop.launch([ana, bia, wrong], { template: OFFER });
    await expect.poll(() => shop.outcomes(campaign)).toEqual(['delivered', 'optedOut', 'failed']);
    expect([ana.inbox(), bia.inbox()]).toEqual([['Cliente 1, esta semana a revisão sai por R$ 99.'], []]);
    const offer = () => system.outcome('POST', '/messages/send', { number: bia.number, template: OFFER });
    expect(await offer()).toBe('422 ERR_CLOUD_OPTED_OUT');

    await choose(true);
    await expect.poll(optOuts).toEqual([]);
    expect(await offer()).toBe('200');
  });

  it('asks with its template, and sends its text to whoever says yes', async () => {
    const [ana] = shop.people(1);
    await shop.launch([ana], { template: RESUME, confirmation: true });
    const [yes] = (await until(() => whatsapp.received(ana.number)[0])).buttons;
    await ana.send(undefined, { buttonReply: yes });
    await expect.poll(ana.inbox).toEqual([expect.stringContaining('Podemos continuar'), 'Oferta']);
  });

  it("waits at Meta's daily limit, and pauses when Meta pauses its template", async () => {
    const number = newNumber();
    await whatsapp.register({ number, dailyLimit: 2 });
    const { id: whatsappId } = await admin.post('/whatsapp', { name: 'Nova', isOfficial: true });
    await shop.makeOfficial(whatsappId, number);
    await admin.post(`/whatsapp/${whatsappId}/templates/sync`);
    const campaign = await shop.launch(shop.people(3), { template: OFFER, whatsappId });
    await expect.poll(() => shop.outcomes(campaign)).toEqual(['delivered', 'delivered', 'waiting']);
    expect(await shop.report(campaign)).toMatchObject({ hold: 'cap' });

    await whatsapp.saveTemplates({
      number,
      templates: [{ name: OFFER.name, status: 'PAUSED', components: [] }],
    });
    await until(async () =>
      (await admin.get(`/whatsapp/${whatsappId}/templates`)).some(({ status }) => status === 'PAUSED'),
    );
    product.clock.advance(2 * MINUTE);
    await expect.poll(() => admin.get(`/campaigns/${campaign.id}`)).toMatchObject({ isPaused: true });
  });
});

it('fetches every page of templates when Meta tells of a change', async () => {
  const before = (await templates()).length;
  const components = [{ type: 'BODY', text: 'Oi' }];
  const many = Array.from({ length: 110 }, (_, n) => ({ name: 'aviso', language: `l${n}`, components }));
  const carousel = { name: 'vitrine', components: [...components, { type: 'CAROUSEL' }] };
  await whatsapp.saveTemplates({ number: line.number, templates: [...many, carousel] });
  await expect.poll(templates).toHaveLength(before + 111);

  const send = (template) => system.outcome('POST', '/messages/send', { number: newNumber(), template });
  expect(await send({ name: 'aviso' })).toBe('400 ERR_TEMPLATE_LANGUAGE');
  expect(await send({ name: 'aviso', language: 'l109' })).toBe('200');
  expect(await send({ name: 'vitrine' })).toBe('422 ERR_TEMPLATE_UNSUPPORTED');
});
