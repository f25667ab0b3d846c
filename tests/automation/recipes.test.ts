import { DAY, HOUR, MINUTE, query, sql } from '@balcao/core';
import { afterEach, expect, it } from 'vitest';
import { talker } from '../support/bots.ts';
import { givenShop, signIn } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { givenPaymentAccount } from '../support/sales.ts';

const product = await startProduct();
// A Tuesday morning, within sending hours.
product.clock.set('2027-03-02T10:00-03:00');
const shop = await givenShop(product);
const { admin, agent, line } = shop;
afterEach(() => query(sql`WITH gone AS (DELETE FROM rules) DELETE FROM flows`));

async function pass(time) {
  product.clock.advance(time);
  for (const user of [admin, agent]) user.useToken((await signIn(product, user.email)).token);
}
const waitsFor = (count) =>
  expect.poll(() => query(sql`SELECT FROM rule_runs WHERE outcome = 'waiting'`)).toHaveLength(count);

it('qualifies a lead, and is installed once however often it is asked for', async () => {
  const install = () => admin.post('/recipes/qualify-lead', { whatsappId: line.id });
  expect(await install()).toEqual(await install());
  const caio = talker(product, shop);
  expect(await caio.says('Oi')).toEqual(['Olá, Caio! Para adiantar seu atendimento, qual é o seu e-mail?']);
  expect(await caio.says('caio@example.test')).toEqual(['Em que cidade você mora?']);
  expect(await caio.says('Campinas')).toEqual([expect.stringContaining('Uma pessoa')]);
  const bia = talker(product, shop, 'Bia');
  await bia.says('Oi');
  expect(await bia.says('n tenho email')).toEqual(['Em que cidade você mora?']);
  const { contactId, chatbot } = await caio.ticket();
  expect({ chatbot, ...(await agent.get(`/contacts/${contactId}`)) }).toMatchObject({
    chatbot: false,
    email: 'caio@example.test',
    fields: { cidade: 'Campinas' },
  });
});

it('follows up a silence once, and chases an unpaid charge', async () => {
  const terms = { whatsappId: line.id, afterSeconds: 60, text: 'Ainda aí, {{firstName}}?' };
  for (let time = 0; time < 2; time++) await admin.post('/recipes/follow-up', terms);
  const silent = await shop.attending();
  await shop.delivered(silent.ticket, 'Custa 350');
  await waitsFor(1);
  await pass(MINUTE);
  await expect.poll(silent.customer.inbox).toEqual(['Custa 350', 'Ainda aí, Caio?']);
  await query(sql`DELETE FROM rules`);

  await givenPaymentAccount(product, admin);
  await admin.post('/recipes/chase-charge', { afterSeconds: 600, text: 'E o Pix?' });
  const debtor = await shop.attending();
  await agent.post('/charges', { ticketId: debtor.ticket.id, value: 350 });
  await waitsFor(1);
  await pass(10 * MINUTE);
  await expect.poll(() => debtor.customer.inbox().at(-1)).toBe('E o Pix?');
});

it('routes by a word or by an area code', async () => {
  const [bills, north] = [await shop.queue(), await shop.queue()];
  await admin.post('/recipes/route', { queueId: bills.id, words: 'boleto, segunda via' });
  await admin.post('/recipes/route', { queueId: north.id, areaCodes: ['91', '92'] });
  expect(
    (await admin.attempt('POST', '/recipes/route', { queueId: north.id, areaCodes: '20' })).body.message,
  ).toContain('DDDs que existam');
  const [payer, far] = [shop.customer(), shop.customer('Iara', '5592988887777')];
  await Promise.all([payer.write('Cadê meu BOLETO?'), far.write('Oi')]);
  await expect.poll(async () => (await payer.tickets())[0].queueId).toBe(bills.id);
  await expect.poll(async () => (await far.tickets())[0].queueId).toBe(north.id);
});

it('asks after a sale, resolves again for the silent and the happy, and greets on a birthday', async () => {
  await admin.post('/recipes/survey', { afterSeconds: 3600 });
  const { stages } = await admin.post('/pipelines', { name: 'Loja', stages: [{ name: 'Novo' }] });
  const buyers = ['Ana', 'Bia', 'Cid'].map((name) => talker(product, shop, name));
  for (const buyer of buyers) {
    const { id, contactId } = await buyer.write('Quero');
    await admin.put(`/tickets/${id}`, { status: 'closed' });
    const deal = await admin.post('/deals', { contactId, stageId: stages[0].id, title: 'Moto', value: 10 });
    await admin.put(`/deals/${deal.id}`, { status: 'won' });
  }
  await waitsFor(3);
  await pass(HOUR);
  for (const buyer of buyers) {
    // They keep the number's pace.
    await expect
      .poll(() => (buyer.inbox().length > 0 ? buyer.inbox() : pass(MINUTE)), { interval: 300 })
      .toEqual([expect.stringContaining('Como foi a sua compra')]);
    await buyer.news();
  }
  const [happy, unhappy, silent] = buyers;
  expect(await happy.says('foi ótima')).toEqual(['Que bom! Obrigado por responder.']);
  expect(await unhappy.says('3')).toEqual(['Sentimos muito. O que aconteceu?']);
  await unhappy.says('Veio riscada');

  await admin.post('/recipes/birthday', { text: 'Parabéns, {{firstName}}!' });
  await admin.put(`/contacts/${(await happy.ticket()).contactId}`, {
    fields: { data_de_aniversario: '03/03/1990' },
  });
  await pass(DAY);
  expect(await silent.news()).toEqual([]);
  expect(await Promise.all(buyers.map(async (buyer) => (await buyer.ticket()).status))).toEqual([
    'closed',
    'pending',
    'closed',
  ]);
  await expect.poll(() => happy.inbox().at(-1)).toBe('Parabéns, Ana!');
});
