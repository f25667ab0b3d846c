import fs from 'node:fs';
import { join } from 'node:path';
import { jobsOfKind, MINUTE } from '@balcao/core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { ask } from '../../operations/balcao.ts';
import { DEMO_ADMIN } from '../../rig/withDemo.ts';
import { signIn, until } from '../../support/given.ts';
import { startProduct } from '../../support/product.ts';
import { audience, customers, phoneAt, SHOP } from './people.ts';
import { loadSnapshot, snapshotOf } from './snapshot.ts';

const versions = fs.readdirSync(join(import.meta.dirname, '../releases'));
const containing = (text: string) => expect.stringContaining(text);
const QUEUE_MENU = containing('*2* - Oficina');

// The first test waits for the work that the others look at.
describe.each(versions)('an install of %s that was stopped with work waiting', (version) => {
  let product, admin, phone, left, stop;
  const rows = (statement: string, ...values) => ask(product.environment.DATABASE_URL, statement, values);
  const receivedBy = (number: string) => phone.get('/received', { number });
  /** What has reached a customer since the stop. */
  const newsOf = async (role) =>
    (await receivedBy(customers[role])).slice(left.received[role]).map(({ text }) => text);
  const ticketOf = (role) => admin.get(`/tickets/${left.tickets[role]}`);
  const send = (role, text, more = {}) =>
    phone.post('/send', {
      from: customers[role],
      to: SHOP,
      text,
      sentAt: product.clock.now().toISOString(),
      ...more,
    });

  beforeAll(async () => {
    product = await startProduct({
      withWorker: false,
      onEnd: (end) => (stop = end),
      fill: async (databaseUrl, dataDir) =>
        (left = await loadSnapshot(snapshotOf(version), databaseUrl, dataDir)),
    });
    product.clock.advance(Date.parse(left.stoppedAt) + MINUTE - Date.now());
    // The sandbox has another port than it had.
    await rows(`UPDATE webhooks SET url = $1`, `${product.phoneUrl}/n8n/webhook/leads`);
    await product.worker.start();

    phone = phoneAt(product.phoneUrl);
    admin = await signIn(product, DEMO_ADMIN.email, DEMO_ADMIN.password);
  });
  afterAll(() => stop?.());

  it('reconnects with no new scan, and finishes all that was due', async () => {
    // Each recurring job has its first run. Those three names have runs that are rightly still ahead.
    const waiting = () =>
      rows(
        `SELECT name FROM jobs WHERE due_at < $1 OR failures > 0
          OR (company_id IS NULL AND claimed_until IS NULL)
          OR (company_id IS NOT NULL AND name NOT IN ('sendSchedule', 'verifyCharge', 'checkListNumbers'))
        UNION ALL SELECT name FROM connection_jobs
        UNION ALL SELECT 'outbox' FROM outbox
        UNION ALL SELECT 'arrival' FROM arrivals WHERE due_at IS NOT NULL`,
        new Date(Date.parse(left.stoppedAt) + MINUTE),
      );
    await expect.poll(waiting, { interval: 200 }).toEqual([]);
    expect(await admin.get(`/whatsapp/${left.line}`)).toMatchObject({ status: 'CONNECTED', number: SHOP });
  });

  it('has no job that nothing runs', async () => {
    const known = ['oneOff', 'recurring', 'external'].flatMap(jobsOfKind).map(({ name }) => name);
    expect(await rows('SELECT name FROM jobs WHERE name <> ALL($1)', known)).toEqual([]);
  });

  it('gives each customer what they were owed, once', async () => {
    const news = {};
    for (const role of Object.keys(customers)) news[role] = await newsOf(role);
    expect(news).toEqual({
      answered: [containing('Primeira'), containing('Segunda'), ''],
      unacknowledged: [containing('Sem confirmação')],
      hidden: [containing('Sem número')],
      typed: [containing('Nunca confirmado')],
      blocked: [],
      snoozed: [],
      reminded: [containing('Lembrete')],
      quoted: [],
      greeted: [QUEUE_MENU],
      halfway: [],
      asking: [containing('8h')],
      pausing: [containing('48 vezes')],
      unheard: [QUEUE_MENU],
      arriving: [QUEUE_MENU],
      optingOut: [],
      invited: ['Convite'],
    });
    for (const number of audience) expect(await receivedBy(number)).toMatchObject([{ text: 'Oferta' }]);
    for (const id of left.campaigns) expect((await admin.get(`/campaigns/${id}`)).status).toBe('FINALIZADA');
  });

  it('sends again only what was not acknowledged, under the same id', async () => {
    const ids = (await phone.get('/outgoing', { number: SHOP })).map(({ id }) => id);
    const repeated = ids.filter((id, place) => place >= left.sent && ids.indexOf(id) < place);
    expect(repeated).toEqual([(await receivedBy(customers.unacknowledged)).at(-1).id]);
  });

  it('moves the files, both ways', async () => {
    const { media } = (await receivedBy(customers.answered)).at(-1);
    expect(await (await fetch(media.url)).text()).toBe('R$ 10');
    const { messages } = await admin.get(`/messages/${left.tickets.answered}`);
    const { mediaUrl } = messages.find(({ body }) => body === 'Meu documento');
    expect(String((await admin.download(mediaUrl).expect(200)).body)).toBe('CNH 123');
  });

  it('tells WhatsApp what was read and who is blocked, and fetches a picture and the templates', async () => {
    const chat = await phone.get('/chat', { number: customers.answered, with: SHOP });
    expect(chat.find(({ text }) => text === 'Meu documento').status).toBe('read');
    const { profilePicUrl } = (await ticketOf('greeted')).contact;
    expect(String((await admin.download(profilePicUrl).expect(200)).body)).toBe('foto');
    expect(await admin.get(`/whatsapp/${left.official}/templates`)).not.toEqual([]);

    // WhatsApp delivers in order, so the first message would have come before the second.
    const { id } = await send('blocked', 'Alô?');
    const later = await send('quoted', 'Vou pensar');
    const statusOf = async (role, sent) =>
      (await phone.get('/chat', { number: customers[role], with: SHOP })).find((one) => one.id === sent)
        .status;
    await expect.poll(() => statusOf('quoted', later.id)).toBe('delivered');
    expect(await statusOf('blocked', id)).toBe('sent');
  });

  it('keeps an opt-out, and never gives it to the bot', async () => {
    expect(await rows('SELECT person, keyword FROM opt_outs')).toEqual([
      { person: customers.optingOut, keyword: 'SAIR' },
    ]);
    expect(await newsOf('optingOut')).toEqual([]);
  });

  it('ends the snooze, and delivers the webhook', async () => {
    expect(
      await rows(`SELECT FROM ticket_events WHERE ticket_id = $1 AND kind = 'woke'`, left.tickets.snoozed),
    ).toHaveLength(1);
    expect(
      await rows(
        `SELECT status, jsonb_array_length(attempts) AS attempts FROM webhook_deliveries ORDER BY id LIMIT 1`,
      ),
    ).toEqual([{ status: 'delivered', attempts: 1 }]);
  });

  it('credits the payment, and mails the receipts', async () => {
    expect(await rows('SELECT is_applied, refunded FROM charges')).toEqual([
      { is_applied: true, refunded: '0.00' },
    ]);
    for (const to of ['loja@horizonte.test', 'customer@demo.test'])
      expect(await phone.get('/mail', { to })).toMatchObject([{ subject: containing('Recibo') }]);
  });

  it('keeps of the deleted companies only a paid invoice and its name', async () => {
    expect(
      await rows(
        `SELECT name, email, phone, invoices.status FROM companies LEFT JOIN invoices ON company_id = companies.id
        WHERE companies.id = ANY($1)`,
        left.deletedCompanies,
      ),
    ).toEqual([{ name: 'Padaria Trigo Bom', email: '', phone: '', status: 'paid' }]);
  });

  it('finishes the imports and the check of a list', async () => {
    await until(async () => {
      // Skips the rests between rounds.
      const [round] = await rows(`SELECT due_at FROM jobs WHERE name = 'checkListNumbers'`);
      if (round?.due_at > product.clock.now()) product.clock.advance(round.due_at - product.clock.now());
      return (await rows('SELECT FROM contact_lists WHERE unchecked_count > 0')).length === 0;
    });
    const done = { status: 'done', added: 1 };
    expect(await rows('SELECT status, added FROM imports')).toEqual([done, done]);
    expect(
      await rows(
        'SELECT number, is_whatsapp_valid AS valid FROM contact_list_items WHERE contact_list_id = ANY($1) ORDER BY number',
        Object.values(left.lists),
      ),
    ).toEqual([
      { number: '5531988770000', valid: false },
      { number: '5531988770302', valid: true },
      { number: '5531988770303', valid: true },
    ]);
  });

  it('leaves with their bot the customers who were talking to it', async () => {
    for (const role of ['greeted', 'unheard']) expect((await ticketOf(role)).queueId).toBeNull();
    await send('greeted', '2');
    await send('halfway', '2');
    await expect.poll(() => newsOf('greeted')).toEqual([QUEUE_MENU, containing('Você está na Oficina')]);
    await expect.poll(() => newsOf('halfway')).toEqual([containing('Diga o modelo')]);
  });

  it.each([
    ['hidden', 'lid'],
    ['typed', 'both'],
  ])('knows the %s contact when they write, and answers them', async (role, addressing) => {
    const { id } = await send(role, 'Voltei', { addressing });
    await expect
      .poll(() => rows('SELECT ticket_id::integer AS id FROM messages WHERE channel_id = $1', id))
      .toEqual([{ id: left.tickets[role] }]);
    await admin.post(`/messages/${left.tickets[role]}`, { body: 'Que bom' });
    await expect.poll(async () => (await newsOf(role)).slice(1)).toEqual([containing('Que bom')]);
  });

  it('voids only the quote whose message was discarded and that nobody marked since', async () => {
    const { sent, discarded, marked } = left.quotes;
    expect(
      await rows(`SELECT id::integer, status FROM quotes WHERE status = 'void' OR id = ANY($1) ORDER BY id`, [
        sent,
        marked,
      ]),
    ).toEqual([
      { id: sent, status: 'open' },
      { id: discarded, status: 'void' },
      { id: marked, status: 'open' },
    ]);
  });

  it('marks for review only the consortium link whose instalments are over 1% short of its credit', async () => {
    expect(
      await rows('SELECT motorcycle_id::integer AS id FROM consortium_motorcycles WHERE needs_review'),
    ).toEqual([{ id: left.motorcycles[2] }]);
  });
});
