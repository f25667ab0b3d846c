import { DAY, MINUTE, query, sql } from '@balcao/core';
import { afterEach, describe, expect, it } from 'vitest';
import { callerOf } from '../support/caller.ts';
import { givenCompany, givenShop, newNumber, signIn, until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';

const product = await startProduct({
  settings: { WHATSAPP_ACK_TIMEOUT_MS: '2500', EXTERNAL_API_RATE: '20' },
});
const { whatsapp } = product;
const shop = await givenShop(product);
const { admin, agent, line, system } = shop;

const lastIn = async (ticket) => (await shop.messagesIn(ticket)).at(-1);
const statusOfLine = async () => (await admin.get(`/whatsapp/${line.id}`)).status;

async function goOffline() {
  await whatsapp.setFaults({ number: line.number, offline: true });
  await until(async () => (await statusOfLine()) === 'TIMEOUT');
}

afterEach(async () => {
  product.clock.reset();
  await whatsapp.setFaults({ number: line.number });
  if ((await statusOfLine()) !== 'CONNECTED') await admin.post(`/whatsappsession/${line.id}`);
  await until(async () => (await statusOfLine()) === 'CONNECTED');
});

describe("an agent's reply", () => {
  it('fails with the reason when WhatsApp refuses it, and can be sent again', async () => {
    const { customer, ticket } = await shop.attending();
    await whatsapp.setFaults({ number: customer.number, refuseWith: 463 });
    const { id } = await agent.post(`/messages/${ticket.id}`, { body: 'Oferta' });
    await expect.poll(() => lastIn(ticket)).toMatchObject({ ack: -1, failure: 'ERR_WAPP_CANNOT_START_CHAT' });
    const { channelId } = await lastIn(ticket);
    expect(whatsapp.outgoing(line.number).filter((stanza) => stanza.id === channelId)).toHaveLength(1);

    await whatsapp.setFaults({ number: customer.number });
    await agent.post(`/messages/${id}/retry`);
    await expect.poll(() => lastIn(ticket)).toMatchObject({ id, channelId, ack: 2, failure: null });
    expect(customer.inbox()).toEqual(['Oferta']);
    expect(await agent.outcome('POST', `/messages/${id}/retry`)).toBe('409 ERR_MESSAGE_NOT_FAILED');
  });

  it('stops holding up its conversation after failing again and again', async () => {
    const { customer, ticket } = await shop.attending();
    await whatsapp.setFaults({ number: customer.number, refuseWith: 500 });
    const { id } = await agent.post(`/messages/${ticket.id}`, { body: 'Presa' });
    const failure = async () => {
      product.clock.advance(20_000);
      await query(sql`UPDATE outbox SET failures = failures + 5 WHERE message_id = ${id}`);
      return (await lastIn(ticket)).failure;
    };
    await expect.poll(failure, { interval: 500, timeout: 15_000 }).toBe('ERR_SENDING_UNCERTAIN');

    await whatsapp.setFaults({ number: customer.number });
    await agent.post(`/messages/${ticket.id}`, { body: 'Livre' });
    await expect.poll(customer.inbox).toEqual(['Livre']);
  });

  it('is refused when it is blank, too long, or the ticket is resolved', async () => {
    const { ticket } = await shop.attending();
    const reply = (body) => agent.outcome('POST', `/messages/${ticket.id}`, { body });
    expect(await reply(' \n ')).toBe('400 ERR_VALIDATION');
    expect(await reply('a'.repeat(65_537))).toBe('400 ERR_MESSAGE_TOO_LONG');
    expect(await reply('a'.repeat(65_536))).toBe('200');
    await agent.put(`/tickets/${ticket.id}`, { status: 'closed' });
    expect(await reply('Oi')).toBe('409 ERR_TICKET_CLOSED');
  });
});

describe('POST /api/messages/send', () => {
  it('delivers a text to a new number, and keeps it in a closed ticket', async () => {
    const fabio = shop.customer();
    const answer = await system.post('/messages/send', { number: fabio.number, body: 'Pedido 481 pronto' });

    expect(answer).toMatchObject({ mensagem: 'Mensagem enviada', id: expect.any(Number), status: 'sent' });
    await expect.poll(fabio.inbox).toEqual(['Pedido 481 pronto']);
    expect(await fabio.tickets()).toMatchObject([{ status: 'closed', lastMessage: 'Pedido 481 pronto' }]);
    expect(await fabio.write('Obrigado')).toMatchObject({ status: 'pending', contact: { name: fabio.name } });
  });

  it('says not sent while WhatsApp withholds its acks, and delivers once afterwards', async () => {
    const customer = shop.customer('', '5585955550129');
    await whatsapp.setFaults({ number: line.number, withholdAcks: true });
    const answer = await system.post('/messages/send', { number: customer.number, body: 'Código 7314' });
    const [ticket] = await customer.tickets();
    expect(answer).toMatchObject({ status: 'pending', mensagem: 'Mensagem na fila de envio' });
    expect(await lastIn(ticket)).toMatchObject({ id: answer.id, ack: 0 });

    await whatsapp.setFaults({ number: line.number });
    await expect.poll(() => lastIn(ticket)).toMatchObject({ ack: 2 });
    expect(customer.inbox()).toEqual(['Código 7314']);
  });

  it('queues while the number is offline, and checks the recipient later', async () => {
    const [real, absent] = [shop.customer(), shop.customer('', '5511988880000')];
    await goOffline();
    for (const { number } of [real, absent]) {
      expect(await system.post('/messages/send', { number, body: 'Olá' })).toMatchObject({
        status: 'pending',
      });
    }
    await whatsapp.setFaults({ number: line.number });

    await expect.poll(real.inbox).toEqual(['Olá']);
    const [ticket] = await absent.tickets();
    await expect.poll(() => lastIn(ticket)).toMatchObject({ ack: -1, failure: 'ERR_WAPP_INVALID_CONTACT' });
  });

  it('names what is wrong with a call', async () => {
    const send = (caller, number = newNumber()) =>
      caller.outcome('POST', '/messages/send', { number, body: 'Oi' });
    const basic = await givenCompany(product, { plan: { useExternalApi: false } });
    await basic.admin.post('/whatsapp', { name: 'Sem API', token: 'no-plan' });
    await basic.admin.post('/whatsapp', { name: 'Sem token', token: '' });

    expect(await send(system, '12ab')).toBe('400 ERR_MALFORMED_NUMBER');
    expect(await send(system, '5511977770000')).toBe('400 ERR_WAPP_INVALID_CONTACT');
    expect(await send(callerOf(product.url, 'no-plan'))).toBe('403 ERR_PLAN_LACKS_FEATURE');
    expect(await send(callerOf(product.url, ' '))).toBe('401 ERR_INVALID_TOKEN');
    expect(await send(admin)).toBe('401 ERR_INVALID_TOKEN');
  });

  it('limits the rate of each token', async () => {
    const flood = Array.from({ length: 100 }, () =>
      system.attempt('POST', '/messages/send', { number: 'x', body: 'Oi' }),
    );
    const refused = (await Promise.all(flood)).find(({ status }) => status === 429);
    expect(refused.headers['retry-after']).toBe('1');
    expect(refused.body.error).toBe('ERR_TOO_MANY_REQUESTS');
  });
});

it('fails a message that has waited 24 hours, and does not send it afterwards', async () => {
  const { customer, ticket } = await shop.attending();
  await goOffline();
  await agent.post(`/messages/${ticket.id}`, { body: 'Ontem' });
  product.clock.advance(DAY + 2 * MINUTE);
  const rui = await signIn(product, agent.email);
  const last = async () => (await rui.get(`/messages/${ticket.id}`)).messages.at(-1);
  await expect.poll(last).toMatchObject({ ack: -1, failure: 'ERR_SENDING_EXPIRED' });

  await whatsapp.setFaults({ number: line.number });
  await rui.post(`/messages/${ticket.id}`, { body: 'Hoje' });
  await expect.poll(customer.inbox).toEqual(['Hoje']);
});
