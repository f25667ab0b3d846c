import { Company, DAY, query, sql, Ticket } from '@balcao/core';
import { beforeEach, expect, it, onTestFinished } from 'vitest';
import { exportedFiles } from '../support/contactData.ts';
import { givenCompany, until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { givenCampaigner } from './campaign.ts';

const product = await startProduct();
const { whatsapp, clock } = product;
const shop = await givenCampaigner(product, { greetingMessage: 'Bem-vindo' });
const { admin } = shop;
await admin.put('/settings/sendGreetingMessageOneQueues', { value: 'enabled' });

const inboxes = (people) => people.map((person) => person.inbox());
const served = (people) => inboxes(people).flat().length;
const lastIn = async (ticket) => (await shop.messagesIn(ticket)).findLast(({ fromMe }) => !fromMe);

/** Wakes the feeder, and waits until it has done all that it can for now. */
async function settled() {
  await shop.configure({});
  const busy = () =>
    sql`SELECT FROM jobs WHERE company_id IS NOT NULL AND due_at <= ${clock.now()} UNION SELECT FROM outbox`;
  await until(async () => (await query(busy())).length === 0);
}

beforeEach(() => shop.configure({ messageInterval: 0, dailyCap: null, sendFrom: '', sendUntil: '' }));

it('starts at once when saved for 40 seconds ago, and tells no inbox', async () => {
  const people = shop.people(4);
  const live = await admin.listen();
  await shop.configure({ variables: [{ key: 'loja', value: 'Centro {nome}' }] });
  const local = new Date(clock.now().getTime() - 40_000).toLocaleString('sv', {
    timeZone: 'America/Sao_Paulo',
  });
  const campaign = await shop.draft(people, {
    message1: null,
    message3: '{Nome}, {LOJA}',
    scheduledAt: local,
  });
  clock.advance(3000);
  await shop.reaches(campaign, 'FINALIZADA');

  expect(inboxes(people)).toEqual(people.map(({ name }) => [`${name}, Centro {nome}`]));
  const shown = await admin.get(`/campaigns/${campaign.id}`);
  expect(shown.shipping.filter(({ deliveredAt }) => deliveredAt)).toHaveLength(4);
  expect(shown.contactList.contacts).toHaveLength(4);
  await expect
    .poll(() => live.of('campaign').map((event) => event.campaign.status))
    .toEqual(['PROGRAMADA', 'EM_ANDAMENTO', 'FINALIZADA']);
  expect(['ticket', 'appMessage', 'contact'].flatMap(live.of)).toEqual([]);
  expect((await admin.get('/tickets?status=pending&showAll=true')).tickets).toEqual([]);
  expect(await admin.outcome('POST', `/campaigns/${campaign.id}/restart`)).toBe('409 ERR_CAMPAIGN_FINISHED');

  await shop.system.post('/messages/send', { number: people[0].number, body: 'Pedido pronto' });
  const resolved = async (more = '') => (await admin.get(`/tickets?status=closed&showAll=true${more}`)).count;
  expect([await resolved(), await resolved('&searchParam=Centro')]).toEqual([1, 4]);
  expect((await admin.get('/tickets/counts?showAll=true')).closed).toBe(1);
});

it('finishes without the recipient that WhatsApp refuses, and says why', async () => {
  const people = shop.people(4).toSpliced(1, 0, shop.customer('=Recusado', '5511900000121'));
  await whatsapp.setFaults({ number: '5511900000121', refuseWith: 403 });
  const absent = { name: 'Sem conta', number: '5511987650000', isWhatsappValid: null };
  const campaign = await shop.launch([...people, absent]);
  await shop.reaches(campaign, 'FINALIZADA');

  expect(inboxes(people)).toEqual([['Oferta'], [], ['Oferta'], ['Oferta'], ['Oferta']]);
  await expect
    .poll(() => shop.report(campaign))
    .toMatchObject({ total: 6, valid: 5, counts: { sent: 4, delivered: 4, failed: 2, waiting: 0 } });
  const { text } = await admin.attempt('GET', `/campaigns/${campaign.id}/export?language=pt`);
  expect(text).toMatch(/'=Recusado.*5511900000121.*;Não entregue;O WhatsApp recusou a mensagem/);
  expect(text).toMatch(/Sem conta.*não é um número de WhatsApp válido/);
});

it('sends the message and files of its list and then its attachment, and can be previewed and tested first', async () => {
  const [person, tester] = shop.people(2);
  const files = await admin.post('/files', { name: 'Catálogo', message: 'Veja' });
  const file = (name) => [{ name, bytes: Buffer.from(name) }];
  await admin.upload(`/files/uploadList/${files.id}`, 'files', file('a.pdf'), { name: 'Tabela' });
  const campaign = await shop.draft([person], { message1: 'Oi, {nome}', fileListId: files.id });
  const attached = await admin.upload(`/campaigns/${campaign.id}/media-upload`, 'file', file('b c.pdf'));
  expect(attached.body.mediaName).toBe('b_c.pdf');

  expect(await admin.post('/campaigns/preview', { ...campaign, text: 'Oi, {nome}' })).toMatchObject({
    before: ['Veja', 'Tabela'],
    text: 'Oi, Cliente 1',
    total: 1,
  });
  await admin.post(`/campaigns/${campaign.id}/test`, { number: tester.number });
  await admin.post(`/campaigns/${campaign.id}/start`);
  await expect
    .poll(() => inboxes([person, tester]))
    .toEqual(Array(2).fill(['Veja', 'Tabela', 'Oi, Cliente 1']));
  expect((await shop.report(campaign)).total).toBe(1);
});

it('respects a no, serves a late yes, greets neither, and keeps an opt-out until an admin undoes it', async () => {
  const [yes, no, out] = shop.people(3);
  const campaign = await shop.launch([yes, no, out], { confirmation: true, confirmationMessage1: 'Posso?' });
  await shop.reaches(campaign, 'FINALIZADA');
  expect(await shop.outcomes(campaign)).toEqual(['asked', 'asked', 'asked']);

  const tickets = [await no.write('Não, obrigado'), await out.write(' sair! '), await yes.write('Sim')];
  await expect.poll(() => shop.outcomes(campaign)).toEqual(['delivered', 'declined', 'optedOut']);
  await settled();
  expect(inboxes([yes, no, out])).toEqual([['Posso?', 'Oferta'], ['Posso?'], ['Posso?']]);
  await no.write('sim');
  await settled();
  expect(no.inbox()).toEqual(['Posso?', 'Bem-vindo']);
  expect(await lastIn(tickets[1])).toMatchObject({ body: ' sair! ', details: { answersCampaign: true } });

  const twin = { name: 'Sem o nove', number: out.number.replace(/^55119/, '5511'), isWhatsappValid: null };
  const second = await shop.launch([twin], { message1: 'Outra' });
  await shop.reaches(second, 'FINALIZADA');
  expect(await shop.outcomes(second)).toEqual(['optedOut']);

  const [optOut] = (await admin.get('/opt-outs')).records;
  expect(optOut).toMatchObject({ number: out.number, keyword: 'SAIR' });
  await admin.delete(`/opt-outs/${optOut.id}`);
  await shop.launch([out], { message1: 'De volta' });
  await expect.poll(out.inbox).toEqual(['Posso?', 'De volta']);
});

const ASKING = { confirmation: true, confirmationMessage1: 'Posso?' };
const optedOut = async ({ number }) => (await admin.get(`/opt-outs?searchParam=${number}`)).records;

it('sends the offer for a yes alone, and takes a request to stop in ordinary words', async () => {
  const answers = ['Sair por favor', 'cancelar', 'Sim, não vejo a hora!', 'Vou sair agora, te chamo depois'];
  const people = shop.people(answers.length);
  const campaign = await shop.launch(people, ASKING);
  await shop.reaches(campaign, 'FINALIZADA');
  for (const [place, text] of answers.entries()) await people[place].write(text);
  await expect
    .poll(() => inboxes(people))
    .toEqual([['Posso?'], ['Posso?'], ['Posso?', 'Oferta'], ['Posso?', 'Bem-vindo']]);
  expect(await optedOut(people[0])).toMatchObject([{ keyword: 'Sair por favor' }]);

  const plain = await shop.draft(people, { message1: 'Outra' });
  expect(await admin.post('/campaigns/preview', plain)).toMatchObject({
    total: 2,
    optedOut: 2,
    recipient: 'Cliente 3',
  });
  expect((await shop.report(plain)).counts).toMatchObject({ waiting: 2, optedOut: 2 });
  const test = { number: people[0].number };
  expect(await admin.outcome('POST', `/campaigns/${plain.id}/test`, test)).toBe('409 ERR_CAMPAIGN_OPTED_OUT');
  await shop.reaches(await admin.post(`/campaigns/${plain.id}/start`), 'FINALIZADA');
  await people[2].write('chega, me tira dessa lista');
  expect(await optedOut(people[2])).toHaveLength(1);

  // Said to an agent, the bare word is about something else.
  const [{ id }] = await people[3].tickets();
  await admin.put(`/tickets/${id}`, { status: 'open', userId: admin.id });
  await admin.post(`/messages/${id}`, { body: 'Manter ou cancelar a revisão?' });
  await people[3].write('cancelar');
  expect(await optedOut(people[3])).toEqual([]);
});

it("takes a lone word for the answer to a bot's or another system's later question", async () => {
  const people = shop.people(3);
  const [toBot, toSystem, agreeing] = people;
  const campaign = await shop.launch(people, ASKING);
  await shop.reaches(campaign, 'FINALIZADA');
  await toBot.write('Oi');
  for (const { number } of [toSystem, agreeing])
    await shop.system.post('/messages/send', { number, body: 'Revisão amanhã: ok ou cancelar?' });
  await expect.poll(() => served(people)).toBe(6);

  for (const person of [toBot, toSystem]) await person.write('Cancelar');
  await agreeing.write('ok');
  expect(await shop.outcomes(campaign)).toEqual(['asked', 'asked', 'asked']);
  expect([await optedOut(toBot), await optedOut(toSystem)]).toEqual([[], []]);
  await toBot.write('me deixa em paz');
  expect(await optedOut(toBot)).toHaveLength(1);
});

it('lets an agent opt a contact out, and an admin a number that is only in a list', async () => {
  const { customer, ticket } = await shop.attending();
  const [listed, other] = shop.people(2);
  const path = `/contacts/${ticket.contactId}/opt-out`;
  expect(await shop.agent.get(path)).toEqual({ hasOptedOut: false });
  await shop.agent.post(path);
  expect(await shop.agent.get(path)).toEqual({ hasOptedOut: true });
  expect(await admin.post('/opt-outs', { number: `+${listed.number}` })).toMatchObject({
    number: listed.number,
  });

  const campaign = await shop.launch([customer, listed, other]);
  await shop.reaches(campaign, 'FINALIZADA');
  await expect.poll(() => shop.outcomes(campaign)).toEqual(['optedOut', 'optedOut', 'delivered']);
});

it('takes no yes once the offer is withdrawn or three days old', async () => {
  const [early, late] = shop.people(2);
  const [withdrawn, old] = [await shop.launch([early], ASKING), await shop.launch([late], ASKING)];
  for (const campaign of [withdrawn, old]) await shop.reaches(campaign, 'FINALIZADA');
  await admin.post(`/campaigns/${withdrawn.id}/cancel`);
  await query(
    sql`UPDATE campaign_shippings SET queued_at = queued_at - interval '73 hours' WHERE campaign_id = ${old.id}`,
  );
  for (const person of [early, late]) await person.write('Sim');
  await expect.poll(() => inboxes([early, late])).toEqual(Array(2).fill(['Posso?', 'Bem-vindo']));
  expect([await shop.outcomes(withdrawn), await shop.outcomes(old)]).toEqual([['asked'], ['asked']]);
});

it('refuses a past time, leaves nothing behind, and does not start by itself a day late', async () => {
  const people = shop.people(1);
  const draft = await shop.draft(people);
  const past = { scheduledAt: '2020-01-15 09:00:00' };
  expect(await admin.outcome('PUT', `/campaigns/${draft.id}`, past)).toBe('400 ERR_CAMPAIGN_TIME_PASSED');
  const file = [{ name: 'a.txt', bytes: Buffer.from('a') }];
  const refused = await admin.upload('/campaigns', 'file', file, { name: 'Perdida', ...past });
  expect(refused.body.fields).toEqual({ scheduledAt: 'Este horário já passou' });
  expect((await admin.get('/campaigns?searchParam=Perdida')).count).toBe(0);

  await admin.put(`/campaigns/${draft.id}`, { scheduledAt: '2090-01-01T09:00' });
  await query(sql`UPDATE campaigns SET scheduled_at = now() - interval '25 hours' WHERE id = ${draft.id}`);
  await query(sql`UPDATE jobs SET due_at = '-infinity' WHERE name = 'startDueCampaign'`);
  await shop.reaches(draft, 'CANCELADA');
  expect([(await shop.report(draft)).campaign.pauseReason, served(people)]).toEqual(['late', 0]);
  await admin.post(`/campaigns/${draft.id}/restart`);
  await shop.reaches(draft, 'FINALIZADA');
  await expect.poll(() => served(people)).toBe(1);
});

it('refuses an unknown variable wherever a text for customers is saved', async () => {
  const text = 'Olá, {{cidade}}';
  const { id: contactId } = await admin.post('/contacts', { name: 'Lia', number: shop.customer().number });
  const connectionTexts = ['greeting', 'complation', 'outOfHours', 'rating', 'expiresInactive'];
  const saves = [
    ['POST', '/quick-messages', 'message', { shortcode: 'oi' }],
    ['PUT', `/queue/${shop.sales.id}`, 'greetingMessage'],
    ['PUT', `/queue/${shop.sales.id}`, 'outOfHoursMessage'],
    ['POST', '/queue-options', 'title', { queueId: shop.sales.id }],
    ['POST', '/queue-options', 'message', { queueId: shop.sales.id, title: 'Peças' }],
    ...connectionTexts.map((name) => ['PUT', `/whatsapp/${shop.line.id}`, `${name}Message`]),
    ['POST', '/queueIntegration', 'typebotRestartMessage', { type: 'typebot', name: 'Fluxo' }],
    ['POST', '/prompt', 'prompt', { name: 'Assistente', apiKey: 'sk-a', queueId: shop.sales.id }],
    ['POST', '/schedules', 'body', { contactId, sendAt: '2090-01-01T09:00' }],
    ['POST', '/files', 'message', { name: 'Catálogo' }],
    ['POST', '/campaigns', 'message2', { name: 'Feirão' }],
  ];
  for (const [method, path, field, more] of saves) {
    const { body } = await admin.attempt(method, path, { ...more, [field]: text });
    expect([path, body.fields]).toEqual([path, { [field]: 'A variável {{cidade}} não existe' }]);
  }
  await expect(shop.draft([], { message1: 'Em {cidade}' })).rejects.toThrow('ERR_UNKNOWN_VARIABLE');
});

it('sends no hole or raw name from a campaign: it pauses for a stored one, and skips whoever lacks a value', async () => {
  const [person] = shop.people(1);
  await shop.configure({ variables: [{ key: 'cidade', value: 'Betim' }] });
  const campaign = await shop.draft([person], { message1: 'Em {cidade}', scheduledAt: '2090-01-01T09:00' });
  await expect(shop.configure({ variables: [] })).rejects.toThrow('ERR_USED_BY_CAMPAIGN');
  await query(
    sql`UPDATE campaigns SET texts = texts || '{"message1": "Em {bairro}"}', scheduled_at = now() WHERE id = ${campaign.id}`,
  );
  await query(sql`UPDATE jobs SET due_at = '-infinity' WHERE name = 'startDueCampaign'`);
  await shop.reaches(campaign, 'CANCELADA');
  expect((await shop.report(campaign)).campaign.pauseReason).toBe('variable');

  const text = 'Enviamos para {email}';
  expect(await admin.post('/campaigns/preview', { ...campaign, text })).toMatchObject({
    total: 0,
    incomplete: 1,
  });
  await admin.put(`/campaigns/${campaign.id}`, { message1: text });
  await shop.reaches(await admin.post(`/campaigns/${campaign.id}/restart`), 'FINALIZADA');
  expect((await admin.get(`/campaigns/${campaign.id}`)).shipping).toMatchObject([
    { failure: 'ERR_VARIABLE_UNFILLED' },
  ]);
  expect(person.inbox()).toEqual([]);
});

it("fills a reply's variables, and neither an agent's name nor another system's braces", async () => {
  const [person, nameless] = shop.people(2);
  const agent = await shop.user({ name: 'Rui {{protocol}}', queueIds: [shop.sales.id] });
  const { id } = await person.write('Oi');
  await expect.poll(person.inbox).toEqual(['Bem-vindo']);
  await admin.put('/settings/sendGreetingAccepted', { value: 'enabled' });
  await agent.put(`/tickets/${id}`, { status: 'open', userId: agent.id });
  await admin.put('/settings/sendGreetingAccepted', { value: 'disabled' });
  await agent.post(`/messages/${id}`, { body: '*Rui {{protocol}}:*\nOi, {{nome}}' });
  await expect
    .poll(person.inbox)
    .toEqual([
      'Bem-vindo',
      expect.stringContaining('Sou *Rui {{protocol}}*'),
      '*Rui {{protocol}}:*\nOi, Cliente 1',
    ]);

  await shop.system.post('/messages/send', {
    number: nameless.number,
    body: 'Olá, {{firstName}}! Sua senha: a{{x9}}b',
  });
  await expect.poll(nameless.inbox).toEqual(['Olá! Sua senha: a{{x9}}b']);
});

it('leaves a ticket in progress as it was, and opens one for a reply that shows what it answers', async () => {
  const { customer: busy, ticket } = await shop.attending('Preciso de ajuda');
  const [quiet] = shop.people(1);
  const tag = await admin.post('/tags', { name: 'VIP' });
  await admin.put(`/ticket-tags/${ticket.id}/${tag.id}`);
  await settled();
  const before = await admin.get(`/tickets/${ticket.id}`);
  await shop.launch([], { tagListId: tag.id, message1: 'Só para VIP' });
  await expect.poll(busy.inbox).toContain('Só para VIP');
  expect(await admin.get(`/tickets/${ticket.id}`)).toEqual(before);

  const campaign = await shop.launch([quiet]);
  await shop.reaches(campaign, 'FINALIZADA');
  const opened = await quiet.write('Quanto custa?');
  expect(opened.status).toBe('pending');
  expect((await lastIn(opened)).details).toEqual({
    campaign: { id: campaign.id, name: 'Feirão', text: 'Oferta' },
  });
  expect((await Ticket.findByPk(opened.id)).campaignId).toBe(campaign.id);
  expect(await shop.outcomes(campaign)).toEqual(['replied']);
  await expect.poll(quiet.inbox).toEqual(['Oferta', 'Bem-vindo']);
});

it('leaves to the menu a request that holds a "no", and a number that answers the menu', async () => {
  const workshop = await shop.queue({ name: 'Oficina' });
  const lead = (queueIds) => admin.put(`/whatsapp/${shop.line.id}`, { queueIds });
  await lead([shop.sales.id, workshop.id]);
  onTestFinished(() => lead([shop.sales.id]));
  const [stranded, chooser] = shop.people(2);
  const campaign = await shop.launch([stranded, chooser], {
    confirmation: true,
    confirmationMessage1: 'Posso?',
  });
  await shop.reaches(campaign, 'FINALIZADA');
  const menu = expect.stringMatching(/Bem-vindo.*Oficina/s);
  await stranded.write('Minha moto não liga');
  await expect.poll(stranded.inbox).toEqual(['Posso?', menu]);

  const [{ id }] = await chooser.tickets();
  await admin.put(`/tickets/${id}`, { status: 'open', userId: admin.id });
  await admin.post(`/messages/${id}`, { body: 'Sua peça chegou' });
  await admin.put('/settings/returnWindow', { value: '0' });
  await admin.put(`/tickets/${id}`, { status: 'closed' });
  await chooser.write('Oi');
  await expect.poll(chooser.inbox).toEqual(['Posso?', 'Sua peça chegou', menu]);
  await chooser.write('1');
  await expect.poll(async () => (await chooser.tickets())[0].queueId).not.toBeNull();
  expect(await shop.outcomes(campaign)).toEqual(['asked', 'asked']);
});

it('follows a person with two numbers through a merge, an export and an erasure', async () => {
  const [home, work] = shop.people(2);
  const campaign = await shop.launch([home, work], { confirmation: true, confirmationMessage1: 'Posso?' });
  await shop.reaches(campaign, 'FINALIZADA');
  const [[{ contactId }], [{ contactId: absorbedId }]] = [await home.tickets(), await work.tickets()];
  const draft = { contactId: absorbedId, body: 'Revisão anual', sendAt: '2090-01-01T10:00' };
  const schedule = await admin.post('/schedules', draft);
  await admin.post(`/contacts/${contactId}/merge`, { absorbedId });
  expect((await admin.get(`/schedules/${schedule.id}`)).contactId).toBe(contactId);
  for (const text of ['Sim', 'Sim']) {
    await home.write(text);
    await settled();
  }
  expect(inboxes([home, work])).toEqual([['Posso?', 'Oferta'], ['Posso?']]);
  await home.write('PARAR');

  const files = await exportedFiles(admin, contactId);
  expect(
    ['campaigns', 'contactLists', 'schedules'].map((name) => JSON.parse(files[`${name}.json`])),
  ).toMatchObject([
    { shippings: [{ campaign: 'Feirão', stage: 'sent' }], optOuts: [{ keyword: 'PARAR' }] },
    [{ number: home.number }, { number: work.number }],
    [{ body: 'Revisão anual' }],
  ]);
  await admin.delete(`/contacts/${contactId}/data`);
  expect(await shop.outcomes(campaign)).toEqual([]);
  expect((await admin.get(`/contact-lists/${campaign.contactListId}`)).contactsCount).toBe(0);
  expect(await admin.outcome('GET', `/schedules/${schedule.id}`)).toBe('404 ERR_NO_SCHEDULE_FOUND');

  const next = await shop.launch([home, work]);
  await shop.reaches(next, 'FINALIZADA');
  expect(await shop.outcomes(next)).toEqual(['optedOut', 'optedOut']);
});

it('takes back what is in the outbox on a cancel or an opt-out, and sends the rest once on restart', async () => {
  const people = shop.people(2);
  const tickets = [];
  // A conversation keeps its order, so the campaign waits behind a message that WhatsApp has not acknowledged.
  for (const person of people) tickets.push(await person.write('Oi'));
  await settled();
  await whatsapp.setFaults({ number: shop.line.number, withholdAcks: true });
  for (const { id } of tickets) {
    await admin.put(`/tickets/${id}`, { status: 'open', userId: admin.id });
    await admin.post(`/messages/${id}`, { body: 'Um momento' });
  }
  const queued = async () =>
    (await Promise.all(tickets.map(shop.textsIn))).map((all) => all.includes('Oferta'));
  const campaign = await shop.launch(people);
  await expect.poll(queued).toEqual([true, true]);
  await admin.post(`/campaigns/${campaign.id}/cancel`);
  expect(await queued()).toEqual([false, false]);
  await admin.post(`/campaigns/${campaign.id}/restart`);
  await expect.poll(queued).toEqual([true, true]);
  await people[0].write('SAIR');

  await whatsapp.setFaults({ number: shop.line.number });
  whatsapp.disconnect(shop.line.number);
  await shop.reaches(campaign, 'FINALIZADA');
  await expect.poll(() => shop.outcomes(campaign)).toEqual(['optedOut', 'delivered']);
  expect(inboxes(people).map((all) => all.filter((text) => text === 'Oferta').length)).toEqual([0, 1]);
});

it('pauses when refusals rise, and finishes on restart though the same people are refused', async () => {
  const people = shop.people(14);
  for (const { number } of people.slice(0, 5)) await whatsapp.setFaults({ number, refuseWith: 403 });
  const campaign = await shop.launch(people);
  await shop.reaches(campaign, 'CANCELADA');
  expect((await shop.report(campaign)).campaign).toMatchObject({ isPaused: true, pauseReason: 'refusals' });
  const isAlerted = async () =>
    (await admin.get('/alerts')).some(
      ({ kind, subjectId }) => kind === 'campaignPaused' && subjectId === campaign.id,
    );
  expect(await isAlerted()).toBe(true);

  // Refused again, the same five do not pause it before the others have had it.
  await admin.post(`/campaigns/${campaign.id}/restart`);
  await shop.reaches(campaign, 'FINALIZADA');
  expect(inboxes(people).map(({ length }) => length)).toEqual([...Array(5).fill(0), ...Array(9).fill(1)]);
  expect(await isAlerted()).toBe(false);
});

it('tries the refused again, once, when restarted twice', async () => {
  const people = shop.people(14);
  for (const { number } of people.slice(0, 5)) await whatsapp.setFaults({ number, refuseWith: 403 });
  const campaign = await shop.launch(people);
  await shop.reaches(campaign, 'CANCELADA');
  for (const { number } of people.slice(0, 5)) await whatsapp.setFaults({ number });

  await admin.put(`/campaigns/${campaign.id}`, { message1: 'Melhor' });
  await Promise.all([1, 2].map(() => admin.post(`/campaigns/${campaign.id}/restart`)));
  await shop.reaches(campaign, 'FINALIZADA');
  expect(inboxes(people).map(({ length }) => length)).toEqual(Array(14).fill(1));
  expect(await shop.textsIn((await people[0].tickets())[0])).toEqual(['Melhor']);
});

it('waits while the number is offline or the company is suspended or locked, and guards what it uses', async () => {
  const people = shop.people(2);
  await whatsapp.setFaults({ number: shop.line.number, offline: true });
  await until(async () => (await admin.get(`/whatsapp/${shop.line.id}`)).status !== 'CONNECTED');
  const campaign = await shop.launch(people);
  await expect.poll(() => shop.report(campaign)).toMatchObject({ hold: 'offline' });

  const { body } = await admin.attempt('DELETE', `/contact-lists/${campaign.contactListId}`);
  expect(body.message).toContain('Feirão');
  expect(await admin.outcome('DELETE', `/whatsapp/${shop.line.id}`)).toBe('409 ERR_USED_BY_CAMPAIGN');
  expect(await admin.outcome('DELETE', `/campaigns/${campaign.id}`)).toBe('409 ERR_CAMPAIGN_RUNNING');

  const where = { id: shop.companyId };
  await Company.update({ active: false }, { where });
  await whatsapp.setFaults({ number: shop.line.number, offline: false });
  await until(async () => (await query(sql`SELECT FROM connections WHERE status = 'CONNECTED'`)).length);
  for (const standing of [{ active: false }, { active: true, dueDate: '2020-01-01' }]) {
    await Company.update(standing, { where });
    await query(sql`UPDATE jobs SET due_at = '-infinity' WHERE name = 'sendCampaignBatch'`);
    await until(async () => (await query(sql`SELECT FROM jobs WHERE due_at = '-infinity'`)).length === 0);
    expect(await query(sql`SELECT stage FROM campaign_shippings WHERE campaign_id = ${campaign.id}`)).toEqual(
      Array(2).fill({ stage: 'waiting' }),
    );
  }
  await Company.update({ dueDate: null }, { where });
  clock.advance(61_000);
  await expect.poll(() => inboxes(people)).toEqual([['Oferta'], ['Oferta']]);
});

it('shares one pace between two campaigns, and holds them for the cap, the hours and a cancel', async () => {
  const [ours, theirs] = [shop.people(2), shop.people(2)];
  const counts = async () => settled().then(() => [served(ours), served(theirs)]);
  await shop.reaches(await shop.launch(shop.people(1)), 'FINALIZADA');
  await shop.configure({ messageInterval: 60, dailyCap: 1 });
  const [first, second] = [await shop.launch(ours), await shop.launch(theirs)];
  expect(await counts()).toEqual([0, 0]);
  expect((await shop.report(first)).hold).toBe('cap');

  const hour = Number(
    clock.now().toLocaleString('en-GB', { hour: 'numeric', timeZone: 'America/Sao_Paulo' }),
  );
  const at = (ahead) => `${String((hour + ahead) % 24).padStart(2, '0')}:00`;
  await shop.configure({ dailyCap: null, sendFrom: at(3), sendUntil: at(4) });
  expect(await counts()).toEqual([0, 0]);
  expect((await shop.report(first)).hold).toBe('hours');

  await shop.configure({ sendFrom: '', sendUntil: '' });
  expect(await counts()).toEqual([1, 0]);
  clock.advance(120_000);
  expect(await counts()).toEqual([1, 1]);
  await admin.post(`/campaigns/${first.id}/cancel`);
  clock.advance(120_000);
  expect(await counts()).toEqual([1, 2]);
  await shop.reaches(second, 'FINALIZADA');
});

it('sends no more once its company is deleted, and goes with it', async () => {
  const people = shop.people(2);
  clock.advance(120_000);
  await shop.configure({ messageInterval: 60 });
  await shop.launch(people);
  await until(() => served(people) === 1);
  const { admin: owner } = await givenCompany(product, { admin: { super: true } });
  await owner.delete(`/companies/${shop.companyId}`);
  clock.advance(DAY);
  await until(async () => !(await Company.findByPk(shop.companyId)));
  expect(served(people)).toBe(1);
});
