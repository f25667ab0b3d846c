import { Company, DAY, HOUR, MINUTE, Schedule } from '@balcao/core';
import { expect, it } from 'vitest';
import { givenShop, until } from '../support/given.ts';
import { pdf, picture } from '../support/media.ts';
import { startProduct } from '../support/product.ts';

const product = await startProduct();
const { clock, whatsapp, worker } = product;
const shop = await givenShop(product);
const { admin, agent, line } = shop;

const plan = (ticket, body, ahead = 0, author = agent) =>
  author.post('/schedules', {
    contactId: ticket.contactId,
    body,
    sendAt: new Date(+clock.now() + ahead).toISOString(),
  });

const reaching = ({ id }, status) =>
  until(async () => {
    const schedule = await agent.get(`/schedules/${id}`);
    return schedule.status === status && schedule;
  });

async function restart(meanwhile) {
  await Promise.all([product.api.stop(), worker.stop()]);
  await meanwhile();
  await Promise.all([product.api.start(), worker.start()]);
}

it("reads a time with no offset in the company's zone, and lists a range", async () => {
  const { ticket } = await shop.attending();
  const draft = { contactId: ticket.contactId, body: 'Feliz ano novo' };
  await admin.put('/settings/timeZone', { value: 'America/Manaus' });
  for (const sendAt of [
    '2090-01-01T10:00',
    '2090-01-01 10:00:00',
    '2090-01-01T11:00-03:00',
    '2090-01-01T14:00:00.000Z',
  ])
    expect((await agent.post('/schedules', { ...draft, sendAt })).sendAt).toBe('2090-01-01T14:00:00.000Z');

  const countIn = async (query) => (await agent.get(`/schedules?${query}`)).count;
  expect(await countIn('from=2090-01-01T10:00&until=2090-01-01T10:01&searchParam=FELIZ')).toBe(4);
  expect(await countIn('from=2090-01-01T09:00&until=2090-01-01T10:00')).toBe(0);
  const { body } = await agent.attempt('POST', '/schedules', { body: 'Oi', sendAt: '2090-02-30T10:00' });
  expect(body.fields).toEqual({
    body: 'Mensagem muito curta',
    contactId: 'Obrigatório',
    sendAt: 'Formato inválido',
  });
});

it('sends a picture with its caption, and reads as sent only once WhatsApp has acknowledged it', async () => {
  const { customer, ticket } = await shop.attending('Olá', 'Ivo Prado');
  const fields = {
    contactId: ticket.contactId,
    body: 'Oi, {{firstName}}',
    sendAt: clock.now().toISOString(),
  };
  const post = (name, bytes) => agent.upload('/schedules', 'file', [{ name, bytes }], fields);
  expect((await post('a.pdf', pdf())).body.error).toBe('ERR_NOT_AN_IMAGE');

  await whatsapp.setFaults({ number: line.number, withholdAcks: true });
  const { body: schedule } = await post('moto azul.png', picture());
  await until(
    async () =>
      (await shop.messagesIn(ticket)).at(-1).origin === 'schedule' &&
      (await shop.messagesIn(ticket)).at(-1).channelId,
  );
  expect(await agent.get(`/schedules/${schedule.id}`)).toMatchObject({
    status: 'AGENDADA',
    sentAt: null,
    mediaName: 'moto_azul.png',
  });
  expect(await agent.outcome('PUT', `/schedules/${schedule.id}`, { body: 'Tarde demais' })).toBe(
    '409 ERR_SCHEDULE_HAS_LEFT',
  );
  expect(await agent.outcome('DELETE', `/schedules/${schedule.id}`)).toBe('409 ERR_SCHEDULE_HAS_LEFT');

  await whatsapp.setFaults({ number: line.number });
  whatsapp.disconnect(line.number);
  expect((await reaching(schedule, 'ENVIADA')).sentAt).not.toBeNull();
  expect((await shop.messagesIn(ticket)).at(-1)).toMatchObject({ mediaType: 'image', body: 'Oi, Ivo' });
  await expect.poll(customer.inbox).toEqual(['Oi, Ivo']);
});

it('never sends the old text of one that was edited or deleted while it waited in line', async () => {
  const { customer, ticket } = await shop.attending();
  await whatsapp.setFaults({ number: line.number, offline: true });
  await until(async () => (await admin.get(`/whatsapp/${line.id}`)).status !== 'CONNECTED');
  const [edited, deleted] = [await plan(ticket, 'Texto antigo'), await plan(ticket, 'Texto excluído')];
  await Promise.all([reaching(edited, 'AGENDADA'), reaching(deleted, 'AGENDADA')]);

  await agent.put(`/schedules/${edited.id}`, { body: 'Texto novo' });
  await agent.delete(`/schedules/${deleted.id}`);
  await whatsapp.setFaults({ number: line.number });

  await reaching(edited, 'ENVIADA');
  await expect.poll(customer.inbox).toEqual(['Texto novo']);
  expect(await shop.textsIn(ticket)).toEqual(['Olá', 'Texto novo']);
});

it('fails visibly one whose ticket is deleted while it waits in line, and sends it on a retry', async () => {
  const { customer, ticket } = await shop.attending();
  await whatsapp.setFaults({ number: line.number, withholdAcks: true });
  await agent.post(`/messages/${ticket.id}`, { body: 'Um momento' });
  const schedule = await plan(ticket, 'Sua peça chegou');
  await reaching(schedule, 'AGENDADA');
  await admin.delete(`/tickets/${ticket.id}`);
  await whatsapp.setFaults({ number: line.number });
  clock.advance(MINUTE);
  expect((await reaching(schedule, 'ERRO')).failure).toBe('ERR_SCHEDULE_DISCARDED');

  await agent.post(`/schedules/${schedule.id}/retry`);
  whatsapp.disconnect(line.number);
  await reaching(schedule, 'ENVIADA');
  await expect
    .poll(() => customer.inbox().filter((text) => text !== 'Um momento'))
    .toEqual(['Sua peça chegou']);
  await agent.delete(`/schedules/${schedule.id}`);
});

it('says why one failed, and sends it once on a retry', async () => {
  const { customer, ticket } = await shop.attending();
  await whatsapp.setFaults({ number: customer.number, refuseWith: 403 });
  const schedule = await plan(ticket, 'Sua moto chegou');
  expect((await reaching(schedule, 'ERRO')).failure).toBe('ERR_SENDING_WAPP_MSG');

  await whatsapp.setFaults({ number: customer.number });
  const outcomes = await Promise.all(
    [1, 2].map(() => agent.outcome('POST', `/schedules/${schedule.id}/retry`)),
  );
  expect(outcomes.toSorted()).toEqual(['200', '409 ERR_SCHEDULE_NOT_FAILED']);
  await reaching(schedule, 'ENVIADA');
  await expect.poll(customer.inbox).toEqual(['Sua moto chegou']);
  expect(await shop.textsIn(ticket)).toEqual(['Olá', 'Sua moto chegou']);
});

it("hides a colleague's schedule with its ticket, from calls and from the socket", async () => {
  const colleague = await shop.user({ queueIds: [shop.sales.id] });
  const socket = await colleague.listen();
  const hidden = await plan((await shop.attending()).ticket, 'Segredo', 9 * DAY);
  const shared = await plan(await shop.customer().write('Oi'), 'Na fila', 9 * DAY);

  await expect.poll(() => socket.of('schedule').map(({ schedule }) => schedule.id)).toEqual([shared.id]);
  expect((await colleague.get('/schedules')).schedules.map(({ id }) => id)).toEqual([shared.id]);
  for (const method of ['GET', 'PUT', 'DELETE'])
    expect(await colleague.outcome(method, `/schedules/${hidden.id}`, {})).toBe('404 ERR_NO_SCHEDULE_FOUND');
  expect((await admin.get(`/schedules/${hidden.id}`)).body).toBe('Segredo');
});

it('writes in no ticket that its author may not see, when saved or when due', async () => {
  const colleague = await shop.user({ queueIds: [shop.sales.id] });
  const customer = shop.customer();
  const ticket = await customer.write('Oi');
  const schedule = await plan(ticket, 'Sua peça chegou', MINUTE);
  await colleague.put(`/tickets/${ticket.id}`, { status: 'open', userId: colleague.id });
  await expect(plan(ticket, 'Outra mensagem')).rejects.toThrow('ERR_SCHEDULE_HIDDEN_TICKET');
  clock.advance(MINUTE);
  expect((await reaching(schedule, 'ERRO')).failure).toBe('ERR_SCHEDULE_HIDDEN_TICKET');
  expect(await agent.outcome('POST', `/schedules/${schedule.id}/retry`)).toBe(
    '409 ERR_SCHEDULE_HIDDEN_TICKET',
  );

  // Once that ticket is closed in another queue, the message gets a ticket of its own.
  await admin.put(`/tickets/${ticket.id}`, { queueId: (await shop.queue()).id });
  await admin.put(`/tickets/${ticket.id}`, { status: 'closed' });
  await agent.post(`/schedules/${schedule.id}/retry`);
  await expect.poll(customer.inbox).toEqual(['Sua peça chegou']);
  expect(await shop.textsIn(ticket)).toEqual(['Oi']);
});

it("lets nobody redirect or rewrite a colleague's hidden schedule, and signs an edit with its editor", async () => {
  const { id: queueId } = await shop.queue();
  const outsider = await shop.user({ queueIds: [queueId] });
  const { ticket } = await shop.attending();
  const { contactId } = ticket;
  const path = `/schedules/${(await plan(ticket, 'Sua senha é 123', 9 * DAY)).id}`;
  await agent.put(`/tickets/${ticket.id}`, { status: 'closed' });
  const redirect = () =>
    outsider.outcome('PUT', `/contacts/${contactId}`, { number: shop.customer().number });
  expect(await redirect()).toMatch(/^40[39] ERR_HIDDEN_/);

  await outsider.post('/tickets', { contactId, queueId, status: 'open', userId: outsider.id });
  expect(await outsider.outcome('PUT', path, { body: 'Pague aqui' })).toBe('404 ERR_NO_SCHEDULE_FOUND');
  expect(await redirect()).toMatch(/^40[39] ERR_HIDDEN_/);
  expect((await admin.put(path, { body: 'Texto da gerente' })).userId).toBe(admin.id);
});

it("holds a disabled user's schedules until an admin releases or discards them", async () => {
  const leaver = await shop.user({ queueIds: [shop.sales.id] });
  const customer = shop.customer();
  const ticket = await customer.write('Oi');
  const [kept, dropped] = [
    await plan(ticket, 'Vale ainda', MINUTE, leaver),
    await plan(ticket, 'Não vale', MINUTE, leaver),
  ];
  await admin.put(`/users/${leaver.id}`, { active: false });
  clock.advance(MINUTE);
  await reaching(await plan(ticket, 'De um colega'), 'ENVIADA');
  expect((await admin.get('/held-work')).groups).toMatchObject([
    { kind: 'schedules', items: [{ id: kept.id, reason: 'author' }, { id: dropped.id }] },
  ]);

  await expect.poll(() => admin.get('/alerts')).toContainEqual(expect.objectContaining({ kind: 'workHeld' }));

  await admin.post('/held-work/discard', { kind: 'schedules', id: dropped.id });
  expect(await admin.post('/held-work/release', { kind: 'schedules' })).toEqual({ groups: [] });
  expect((await reaching(kept, 'ENVIADA')).userId).toBe(admin.id);
  await expect.poll(customer.inbox).toEqual(['De um colega', 'Vale ainda']);
});

it('fails visibly one that was stored with an unknown variable', async () => {
  const { ticket } = await shop.attending();
  const schedule = await plan(ticket, 'Lembrete', MINUTE);
  await Schedule.update({ body: 'Seu código é {{codigo}}' }, { where: { id: schedule.id } });
  clock.advance(MINUTE);
  expect((await reaching(schedule, 'ERRO')).failure).toBe('ERR_VARIABLE_UNFILLED');
});

it('S15: delivers once what fell due while the product was down', async () => {
  const { customer, ticket } = await shop.attending('Bom dia', 'Fábio Rezende');
  await shop.system.post('/messages/send', { number: customer.number, body: 'Pedido 481 pronto' });
  const schedule = await plan(ticket, 'Revisão amanhã', MINUTE);

  await restart(() => clock.advance(3 * MINUTE));
  await reaching(schedule, 'ENVIADA');
  await restart(() => clock.advance(2 * MINUTE));
  // A conversation keeps its order, so a repeat would come before this.
  await agent.post(`/messages/${ticket.id}`, { body: 'Até lá' });

  await expect.poll(customer.inbox).toEqual(['Pedido 481 pronto', 'Revisão amanhã', 'Até lá']);
  expect(await shop.textsIn(ticket)).toEqual(['Bom dia', 'Pedido 481 pronto', 'Revisão amanhã', 'Até lá']);
});

it('fails visibly one that is over 24 hours late, and sends it when asked to', async () => {
  const { customer, ticket } = await shop.attending();
  const schedule = await plan(ticket, 'Era para ontem', -DAY - HOUR);
  expect((await reaching(schedule, 'ERRO')).failure).toBe('ERR_SCHEDULE_TOO_LATE');
  expect(await shop.textsIn(ticket)).toEqual(['Olá']);
  await agent.post(`/schedules/${schedule.id}/retry`);
  await expect.poll(customer.inbox).toEqual(['Era para ontem']);
});

it.each([{ active: false }, { dueDate: '2020-01-01' }])(
  'fails visibly one that fell due in a company with %o',
  async (state) => {
    const { ticket } = await shop.attending();
    const schedule = await plan(ticket, 'Lembrete', MINUTE);
    const where = { id: shop.companyId };
    await Company.update(state, { where });
    clock.advance(MINUTE);
    await until(async () => (await Schedule.findByPk(schedule.id)).status !== 'PENDENTE');
    await Company.update({ active: true, dueDate: null }, { where });
    expect(await agent.get(`/schedules/${schedule.id}`)).toMatchObject({
      status: 'ERRO',
      failure: 'ERR_SCHEDULE_SUSPENDED',
    });
  },
);
