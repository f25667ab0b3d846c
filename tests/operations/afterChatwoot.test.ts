import { transaction, watchWaiting } from '@balcao/core';
import { expect, it } from 'vitest';
import { mailCustomer } from '../email/driver.ts';
import { givenAccount } from '../meta/driver.ts';
import { userToken, visitorOf } from '../siteChat/driver.ts';
import { givenCompany, givenShop, newNumber, signIn, until } from '../support/given.ts';
import { historySettled } from '../support/history.ts';
import { startProduct } from '../support/product.ts';
import { ask } from './balcao.ts';
import { givenChatwoot, ticketNumbered } from './chatwoot/source.ts';

// Each connection is started as its admin would, and a customer from before the move writes again.

const product = await startProduct();
const { fakes } = product;
const here = (statement: string) => ask(product.environment.DATABASE_URL, statement);
const { admin: neighbour } = await givenCompany(product);
const atMeta = {
  messenger: await givenAccount(product, neighbour, 'messenger'),
  instagram: await givenAccount(product, neighbour, 'instagram'),
};
const source = await givenChatwoot(product.environment);
await ask(
  source.url,
  `UPDATE channel_facebook_pages SET page_id = '${atMeta.messenger.accountId}', instagram_id = '${atMeta.instagram.accountId}';
  DELETE FROM messages WHERE account_id = 2`,
);
const { code, output } = await source.moveIn();
if (code !== 0) throw new Error(output);
const marta = await signIn(product, 'marta@example.test');
const ids = Object.fromEntries((await marta.get('/whatsapp')).map(({ name, id }) => [name, id]));

const read = (name: string) => marta.get(`/whatsapp/${ids[name]}`);
const started = (name: string) => until(() => read(name).then((line) => line.status === 'CONNECTED' && line));
const numbered = (number: number) => ticketNumbered(marta, number);
const expectLastIn = (number: number, text: string) =>
  expect.poll(async () => (await numbered(number)).lastMessage).toBe(text);
const reply = async (number: number, body: string, more = {}) =>
  marta.post(`/messages/${(await numbered(number)).id}`, { body, ...more });

it('leaves no ticket unseen, alerts nobody, and has nothing waiting but the end of a snooze', async () => {
  await transaction(watchWaiting.run);
  expect(
    await here(
      'SELECT kind FROM alerts WHERE company_id IS NOT NULL UNION ALL SELECT kind FROM notifications',
    ),
  ).toEqual([]);
  expect(
    await here(`SELECT name, due_at FROM jobs WHERE company_id = ${(await marta.get('/auth/me')).companyId}`),
  ).toEqual([{ name: 'endSnooze', due_at: new Date('2099-01-01Z') }]);
  expect(await here('SELECT FROM outbox UNION ALL SELECT FROM connection_jobs')).toEqual([]);
});

it('moves no ticket and alerts nobody while a company is only partly in', async () => {
  const shop = await givenShop(product);
  const { id } = await shop.customer().write('Oi');
  await here(
    `UPDATE companies SET plan_id = NULL WHERE id = ${shop.companyId}; DELETE FROM user_queues WHERE company_id = ${shop.companyId}`,
  );
  await transaction(watchWaiting.run);
  expect(await here(`SELECT FROM alerts WHERE company_id = ${shop.companyId}`)).toEqual([]);
  expect(await here(`SELECT queue_id::int FROM tickets WHERE id = ${id}`)).toEqual([
    { queue_id: shop.sales.id },
  ]);
});

it("goes on with a WhatsApp customer, repeats nothing from the phone's history, and takes a typed number for nobody", async () => {
  const [number, celia, davi] = [newNumber(), '5541988887777', '5511977770007'];
  const inboxOf = (person: string) => () => product.whatsapp.received(person).map(({ text }) => text);
  const past = [
    // Chatwoot has it, but not by this id.
    { id: 'Z', text: 'Bem-vinda', fromMe: true, sentAt: '2025-03-10T10:00:03Z' },
    { id: 'E', text: 'Sou eu de novo', sentAt: '2025-03-10T10:30:00Z' },
    { id: 'Y', text: 'Escrita durante a mudança', sentAt: '2025-03-11T10:00:00Z' },
  ];
  await product.whatsapp.savePastChats({ number, chats: [{ with: celia, messages: past }] });
  await marta.put(`/whatsapp/${ids.Loja}`, { historyDays: 3650 });
  await marta.put(`/whatsappsession/${ids.Loja}`);
  await product.whatsapp.pair({ qr: await until(async () => (await read('Loja')).qrcode), number });
  await started('Loja');
  await historySettled(product, number);
  expect((await read('Loja')).history).toMatchObject({ chats: 0, messages: 1 });

  await product.whatsapp.send({ from: celia, to: number, text: 'Voltei' });
  await expectLastIn(101, 'Voltei');
  const usable = (await marta.get('/quick-messages/list')).filter(({ status }) => status);
  expect(usable).toMatchObject([{ shortcode: 'plano' }]);
  await reply(101, usable[0].message);
  await expect.poll(inboxOf(celia)).toEqual(['Célia, seu plano é *Ouro* (101)']);

  await product.whatsapp.send({ from: davi, to: number, text: 'Sou o Davi', name: 'Davi' });
  await expect.poll(inboxOf(davi)).toEqual(['Olá, Davi! Aqui é a *Motos Sul*']);
});

it('goes on with a Telegram customer', async () => {
  const bot = fakes.telegram.addBot();
  await marta.put(`/whatsapp/${ids.Telegram}`, { telegram: { token: bot.token } });
  await started('Telegram');
  fakes.telegram.customers.send({ from: '7012', to: bot.username, name: 'Téo', text: 'Voltei', id: '3' });
  await expectLastIn(113, 'Voltei');
  await reply(113, 'Que bom');
  await expect
    .poll(() => fakes.telegram.customers.chat('7012', bot.username).sent)
    .toMatchObject([{ text: 'Que bom' }]);
});

it.each([
  ['messenger', 'Página', '7010', 111],
  ['instagram', 'Página (Instagram)', '7011', 112],
])('goes on with a customer on %s', async (channel, name, from, number) => {
  const { contactId } = await numbered(number);
  await marta.put(`/whatsapp/${ids[name]}`, { [channel]: atMeta[channel] });
  await started(name);
  await fakes.meta.send({ channel, from, to: atMeta[channel].accountId, text: `Voltei pelo ${channel}` });
  await expect
    .poll(async () => (await marta.get(`/tickets?showAll=true&searchParam=pelo ${channel}`)).tickets)
    .toMatchObject([{ contactId, isSnoozed: false, queue: { name: 'Página' } }]);
});

it("goes on with a mail's thread, both ways", async () => {
  const { address, password } = fakes.email.accounts.add({ address: 'loja@example.test', password: 'senha' });
  await marta.put(`/whatsapp/${ids['E-mail']}`, { email: { password, provider: 'google', user: '' } });
  await started('E-mail');
  const elisa = mailCustomer(product, address, 'Elisa', { from: 'elisa@example.test' });
  const answered = '<conversation/6/messages/15@old.example.test>';
  await elisa.write({ text: 'Achou?', subject: 'Re: Nota fiscal', headers: { 'In-Reply-To': answered } });
  await expectLastIn(106, 'Achou?');

  await reply(106, 'Achei');
  await expect
    .poll(elisa.mails)
    .toMatchObject([
      { subject: 'Re: Nota fiscal', references: expect.stringContaining('<first@mail.example.test>') },
    ]);

  // It was imported from a host that checks no sender.
  await elisa.write({ text: 'Outro assunto', subject: 'Novo', dmarc: 'none' });
  await expect
    .poll(async () => (await marta.get('/tickets?showAll=true&searchParam=Outro assunto')).tickets)
    .toMatchObject([{ contactId: (await numbered(106)).contactId }]);
});

it("shows a site's signed-in user their own history, and no note or stranger's words", async () => {
  await marta.post(`/whatsappsession/${ids.Site}`);
  const line = await started('Site');
  const { secret } = await marta.get(`/whatsapp/${ids.Site}/site-secret`);
  const signedInAs = (sub: string) => visitorOf(product, line, { userToken: userToken(secret, { sub }) });

  const sofia = await signedInAs('cliente-8');
  expect((await sofia.messages()).map(({ text }) => text)).toEqual(['Meu pedido saiu?', 'Saiu hoje']);
  await sofia.send('Chegou');
  await expectLastIn(110, 'Chegou');
  expect(await (await signedInAs('sem-assinatura')).messages()).toEqual([]);
});
