import { defaultSchedules } from '@balcao/contracts';
import { MINUTE } from '@balcao/core';
import { afterEach, describe, expect, it } from 'vitest';
import { talker } from '../support/bots.ts';
import { givenShop, signIn } from '../support/given.ts';
import { startProduct } from '../support/product.ts';

const product = await startProduct();
afterEach(product.clock.reset);

async function givenShopWith(settings, connection = {}) {
  const shop = await givenShop(product, connection);
  for (const [key, value] of Object.entries(settings)) await shop.admin.put(`/settings/${key}`, { value });
  return {
    ...shop,
    async attended(name?) {
      const customer = talker(product, shop, name);
      const { id } = await customer.write('Olá');
      await shop.agent.put(`/tickets/${id}`, { status: 'open' });
      return { ...customer, change: (changes) => shop.agent.put(`/tickets/${id}`, changes) };
    },
  };
}

describe('hours', () => {
  const NOTICE = 'Voltamos às 8h, {{firstName}}.';
  /** The helpers keep the admin that they were made with, so its token is renewed in place. */
  async function travel({ admin, agent }, instant) {
    product.clock.set(instant);
    for (const user of [admin, agent]) Object.assign(user, await signIn(product, user.email));
  }

  it("go by the company's time zone, with one notice for each closed period", async () => {
    const shop = await givenShopWith({ scheduleType: 'company' }, { outOfHoursMessage: NOTICE });
    const schedules = defaultSchedules.map((day) => ({ ...day, endTime: '19:00' }));
    await shop.admin.put(`/companies/${shop.companyId}/schedules`, { id: shop.companyId, schedules });
    const [sonia, mauro] = [talker(product, shop, 'Sônia Valadão'), talker(product, shop, 'Mauro Quintal')];

    await travel(shop, '2099-01-06T21:30Z');
    expect(await sonia.says('Oi')).toEqual([]);
    await travel(shop, '2099-01-06T22:05Z');
    expect(await mauro.says('Oi')).toEqual(['Voltamos às 8h, Mauro.']);
    await shop.agent.put(`/tickets/${(await mauro.ticket()).id}`, { status: 'closed' });
    await travel(shop, '2099-01-07T09:00Z');
    expect(await mauro.says('Alguém?')).toEqual([]);

    await shop.admin.put('/settings/holidays', { value: '01-08' });
    await travel(shop, '2099-01-08T15:00Z');
    expect(await mauro.says('E hoje?')).toEqual(['Voltamos às 8h, Mauro.']);
  });

  it('leave a ticket from the night pending in its queue, and greet it as soon as they open', async () => {
    const settings = { scheduleType: 'company', sendGreetingMessageOneQueues: 'enabled' };
    const shop = await givenShopWith(settings, { outOfHoursMessage: NOTICE, greetingMessage: '{{ms}}!' });
    await shop.admin.put(`/companies/${shop.companyId}/schedules`, { schedules: defaultSchedules });
    const elisa = talker(product, shop, 'Elisa Couto');

    await travel(shop, '2099-01-06T22:10-03:00');
    expect(await elisa.says('Oi')).toEqual(['Voltamos às 8h, Elisa.']);
    await travel(shop, '2099-01-07T08:00-03:00');
    expect((await shop.agent.get('/tickets?status=pending')).tickets).toMatchObject([
      { contact: { name: 'Elisa Couto' }, queueId: shop.sales.id },
    ]);
    expect(await elisa.news()).toEqual(['Bom dia!']);

    const extend = () =>
      shop.admin.put(`/companies/${shop.companyId}/schedules`, {
        schedules: defaultSchedules.map((day) => ({ ...day, endTime: '23:00' })),
      });
    const setHolidays = (value) => shop.admin.put('/settings/holidays', { value });
    await travel(shop, '2099-01-07T20:00-03:00');
    for (const [holidays, open] of [
      ['', extend],
      ['01-07', () => setHolidays('')],
    ]) {
      await setHolidays(holidays);
      const late = talker(product, shop);
      expect(await late.says('Oi')).toEqual(['Voltamos às 8h, Caio.']);
      await open();
      expect(await late.news()).toEqual(['Boa noite!']);
    }
  });
});

it('tells of acceptance, transfer and completion, and answers a call once', async () => {
  const settings = { sendGreetingAccepted: 'enabled', sendMsgTransfTicket: 'enabled', botLanguage: 'en' };
  const shop = await givenShopWith(settings, { complationMessage: 'Bye, {{firstName}}.' });
  const caio = await shop.attended();
  expect(await caio.news()).toEqual(['Hello, Caio Brandão! I am *Rui*, and I will be helping you.']);
  expect((await caio.ticket()).waitingSince).not.toBeNull();

  const call = () => product.whatsapp.call({ from: caio.number, to: shop.line.number });
  await call();
  await call();
  expect(await caio.says('Liguei')).toEqual(['We do not take calls on this number. Please write to us.']);

  const { id } = await caio.change({
    queueId: (await shop.queue({ name: 'Oficina' })).id,
    userId: shop.admin.id,
  });
  await shop.admin.put(`/tickets/${id}`, { status: 'pending' });
  await shop.admin.put(`/tickets/${id}`, { status: 'closed' });
  expect(await caio.news()).toEqual([
    'We have passed your conversation to *Ester*, in *Oficina*. One moment, please.',
    'Bye, Caio.',
  ]);
});

it('credits a score to the agent with no new ticket, and takes anything else as a message', async () => {
  const shop = await givenShopWith(
    { userRating: 'enabled' },
    { ratingMessage: 'Que tal?', complationMessage: 'Obrigado!' },
  );
  const [scorer, writer] = [await shop.attended(), await shop.attended()];
  for (const customer of [scorer, writer]) {
    await customer.change({ status: 'closed' });
    expect(await customer.news()).toEqual([
      'Que tal?\n\n*1* - Insatisfeito\n*2* - Satisfeito\n*3* - Muito satisfeito',
    ]);
  }
  await product.worker.stop();
  await product.worker.start();

  expect(await scorer.says('3')).toEqual(['Obrigado!']);
  expect(await scorer.tickets()).toMatchObject([{ status: 'closed', unreadMessages: 0, waitingSince: null }]);
  expect(await writer.says('4')).toEqual([]);
  await writer.says('1');
  expect(await writer.tickets()).toMatchObject([
    { status: 'pending', unreadMessages: 2 },
    { status: 'closed' },
  ]);
  expect((await shop.admin.get('/dashboard?days=3')).attendants).toContainEqual(
    expect.objectContaining({ name: 'Rui', rating: 3 }),
  );

  await scorer.says('2');
  expect(await scorer.tickets()).toHaveLength(2);
});

it('takes a score among thanks, and one that comes with a complaint', async () => {
  const shop = await givenShopWith({ userRating: 'enabled' });
  const answers = [['Obrigado!', '3', 'Valeu'], ['3 obrigado'], ['1, a moto segue falhando'], ['1']];
  const outcomes = [];
  for (const texts of answers) {
    const customer = await shop.attended();
    const { id } = await customer.change({ status: 'closed' });
    if (texts === answers.at(-1))
      await shop.system.post('/messages/send', { number: customer.number, body: 'Envie 1 para confirmar' });
    for (const text of texts) await customer.says(text);
    const score = (await shop.admin.get(`/tickets/${id}/timeline`)).find(({ kind }) => kind === 'rated');
    outcomes.push([score?.text, (await customer.tickets()).length]);
  }
  expect(outcomes).toEqual([
    ['3', 1],
    ['3', 1],
    ['1', 2],
    [undefined, 2],
  ]);
});

it('closes a ticket whose customer went silent, but none whose customer is waiting', async () => {
  const connection = {
    expiresTicket: 10,
    expiresInactiveMessage: 'Encerrado.',
    complationMessage: 'Obrigado!',
  };
  const shop = await givenShopWith({ userRating: 'enabled', sendGreetingAccepted: 'enabled' }, connection);
  const [silent, waiting] = [await shop.attended(), await shop.attended()];
  await shop.agent.post(`/messages/${(await silent.ticket()).id}`, { body: 'Está aí?' });
  await silent.news();

  product.clock.advance(10 * MINUTE);
  await expect.poll(silent.ticket).toMatchObject({ status: 'closed' });
  expect(await silent.news()).toEqual(['Encerrado.']);
  expect((await waiting.ticket()).status).toBe('open');
});
