import fs from 'node:fs';
import { join } from 'node:path';
import { HOUR, MINUTE, query, sql } from '@balcao/core';
import { expect, it, onTestFinished } from 'vitest';
import { freePort } from '../../scripts/services/ports.ts';
import { runCommand, statusOf } from '../commands/command.ts';
import { givenCampaigner } from '../outreach/campaign.ts';
import { signIn, until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { ask, balcao, newDatabase, scratch } from './balcao.ts';

const product = await startProduct();
const { clock, environment, whatsapp } = product;

it('holds all that was waiting to leave, lets new work go, and does as the admin decides', async () => {
  // Two hours ago, so that all of it is due by the time of the restore.
  clock.set(new Date(Date.now() - 2 * HOUR).toISOString());
  onTestFinished(clock.reset);
  const shop = await givenCampaigner(product, { expiresTicket: 60, expiresInactiveMessage: 'Até logo' });
  const [talker, idler, planned] = [await shop.attending(), await shop.attending(), await shop.attending()];
  await shop.delivered(idler.ticket, 'Algo mais?');
  const inAnHour = new Date(clock.now().getTime() + HOUR).toISOString();
  await shop.agent.post('/schedules', {
    contactId: planned.ticket.contactId,
    body: 'Revisão hoje',
    sendAt: inAnHour,
  });
  const [audience, later] = [shop.people(2), shop.people(1)];
  await shop.configure({ messageInterval: 600 });
  const running = await shop.launch(audience);
  const scheduled = await shop.draft(later, { name: 'Natal', scheduledAt: inAnHour });
  await expect.poll(() => shop.outcomes(running)).toEqual(['delivered', 'waiting']);
  await shop.admin.put('/settings/sendGreetingMessageOneQueues', { value: 'enabled' });
  const newcomer = shop.customer();
  const arrived = await newcomer.write('Oi');
  await until(async () => !(await shop.admin.get(`/tickets/${arrived.id}`)).chatbot);

  await product.worker.stop();
  for (const body of ['Vale ainda', 'Já foi'])
    await shop.agent.post(`/messages/${talker.ticket.id}`, { body });
  // As if the backup had come just before the bot heard the newcomer.
  await shop.admin.put(`/whatsapp/${shop.line.id}`, { greetingMessage: 'Bem-vindo' });
  await query(
    sql`UPDATE bot_states SET heard_up_to = 0, state = state || '{"stage": "start"}' WHERE ticket_id = ${arrived.id}`,
  );
  await query(sql`
    INSERT INTO jobs (company_id, name, payload, due_at)
    VALUES (${shop.companyId}, 'runBotOnNewMessages', ${JSON.stringify({ ticketId: arrived.id })}, ${new Date(clock.now().getTime() + MINUTE)})`);
  await product.api.stop();
  const file = join(scratch, 'backup');
  expect(await balcao(environment, ['backup', file, '--unencrypted'])).toMatchObject({ code: 0 });

  const target = {
    ...environment,
    DATABASE_URL: await newDatabase(),
    DATA_DIR: fs.mkdtempSync(join(scratch, 'data-')),
    PORT: await freePort(),
  };
  expect((await balcao(target, ['restore', file])).output).toContain('is held');
  for (const app of ['api', 'worker']) runCommand([process.execPath, `apps/${app}/dist/main.mjs`], target);
  await until(async () => (await statusOf(target.PORT)) === 200 && whatsapp.isOnline(shop.line.number));
  const admin = await signIn({ url: `http://127.0.0.1:${target.PORT}` }, shop.admin.email);
  await admin.post(`/messages/${talker.ticket.id}`, { body: 'Voltamos' });
  await expect.poll(talker.customer.inbox).toEqual(['Voltamos']);
  const due = 'SELECT FROM jobs WHERE due_at <= now()';
  await until(async () => (await ask(target.DATABASE_URL, due)).length === 0);

  const everyone = [talker.customer, idler.customer, planned.customer, newcomer, ...audience, ...later];
  const inboxes = () => everyone.map((person) => person.inbox());
  expect(inboxes()).toEqual([['Voltamos'], ['Algo mais?'], [], [], ['Oferta'], [], []]);
  const { groups } = await admin.get('/held-work');
  expect(groups).toMatchObject([
    { kind: 'campaigns', items: [{ id: running.id, customers: 1 }, { name: 'Natal' }] },
    { kind: 'schedules', items: [{ text: 'Revisão hoje' }] },
    { kind: 'messages', items: [{ text: 'Vale ainda' }, { text: 'Já foi' }] },
    { kind: 'bots', items: [{ id: shop.line.id }] },
  ]);

  await admin.post('/held-work/discard', { kind: 'campaigns', id: running.id });
  await admin.post('/held-work/discard', { kind: 'messages', id: groups[2].items[1].id });
  await ask(target.DATABASE_URL, `UPDATE jobs SET due_at = now() WHERE name = 'closeInactiveTickets'`);
  for (const { kind } of groups) await admin.post('/held-work/release', { kind });
  await expect
    .poll(inboxes)
    .toEqual([
      ['Voltamos', 'Vale ainda'],
      ['Algo mais?', 'Até logo'],
      ['Revisão hoje'],
      ['Bem-vindo'],
      ['Oferta'],
      [],
      ['Oferta'],
    ]);
  expect((await admin.get(`/campaigns/${running.id}`)).status).toBe('CANCELADA');
  expect((await admin.get(`/campaigns/${scheduled.id}`)).isHeld).toBe(false);
  expect(await admin.get('/held-work')).toEqual({ groups: [] });

  await ask(
    target.DATABASE_URL,
    `UPDATE connections SET bots_held_at = now();
    UPDATE tickets SET chatbot = true WHERE id = ${arrived.id};
    INSERT INTO jobs (company_id, name, payload, due_at, held_due_at)
    VALUES (${shop.companyId}, 'wakeBot', '{"ticketId": ${arrived.id}}', 'infinity', now())`,
  );
  expect(await admin.post('/held-work/discard', { kind: 'bots' })).toEqual({ groups: [] });
  expect((await admin.get(`/tickets/${arrived.id}`)).chatbot).toBe(false);
  expect(await ask(target.DATABASE_URL, 'SELECT FROM jobs WHERE held_due_at IS NOT NULL')).toEqual([]);
});
