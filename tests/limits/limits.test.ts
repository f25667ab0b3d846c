import { statfs } from 'node:fs/promises';
import { config, migrate, Plan, query, sql, StoredFile, transaction } from '@balcao/core';
import { describe, expect, it } from 'vitest';
import { contactsOf, csv, importSheet } from '../contacts/sheets.ts';
import { balcao } from '../operations/balcao.ts';
import { during, givenPrompt } from '../support/ai.ts';
import { PERSON_COMING, talker } from '../support/bots.ts';
import { callerOf } from '../support/caller.ts';
import { addTagsAndQuickMessages, addWideContacts } from '../support/excess.ts';
import { givenCompany, givenShop, until } from '../support/given.ts';
import { asMedia, pdf, tone } from '../support/media.ts';
import { mediaToolsOf } from '../support/mediaTools.ts';
import { startProduct } from '../support/product.ts';

const [MB, GB] = [2 ** 20, 2 ** 30];
const product = await startProduct({
  settings: { BOT_QUIET_MS: '20', AI_AGENT_RATE: '8', AI_COMPANY_RATE: '12', MAX_USER_SOCKETS: '3' },
});
const { openAi } = product.ai;
const [shop, other] = await Promise.all([givenShop(product), givenShop(product)]);
const { admin: owner } = await givenCompany(product, { admin: { super: true } });

const outcomeOf = ({ status, body }) => [status, body.error].filter(Boolean).join(' ');
const fileOf = (size) => [{ name: 'a.bin', bytes: Buffer.alloc(size, 'a') }];
const DOCUMENT = asMedia('document', pdf(), 'application/pdf', { fileName: 'nota.pdf' });

async function expectAlerts(admin, kinds) {
  await query(sql`UPDATE jobs SET due_at = now() WHERE name = 'watchStorage'`);
  await expect.poll(async () => (await admin.get('/alerts')).map(({ kind }) => kind)).toEqual(kinds);
}

describe('storage', () => {
  const { send, downloaded, lastIn } = mediaToolsOf(product, shop);
  const storage = async () => (await shop.admin.get('/subscription')).storage;

  it("refuses uploads past the plan's quota, many at once too, and nothing else", async () => {
    const { planId } = await owner.get(`/companies/${shop.companyId}`);
    const allow = (bytes) => owner.put(`/plans/${planId}`, { name: 'Pequeno', storageGigabytes: bytes / GB });
    const { ticket, customer } = await shop.attending();
    expect(await storage()).toEqual({ usedBytes: 0, allowedBytes: 10 * GB });

    await allow(16 * MB);
    expect((await send(ticket, fileOf(15 * MB))).status).toBe(200);
    await expectAlerts(shop.admin, ['storageNearlyFull']);
    const rivals = await Promise.all([1, 2, 3, 4, 5, 6].map(() => send(ticket, fileOf(0.375 * MB))));
    const accepted = rivals.filter(({ ok }) => ok).length;
    expect(accepted).toBeLessThanOrEqual(2);
    expect(await storage()).toEqual({ usedBytes: (15 + 0.375 * accepted) * MB, allowedBytes: 16 * MB });

    await allow(15 * MB);
    expect(outcomeOf(await send(ticket, fileOf(10)))).toBe('413 ERR_STORAGE_LIMIT');
    await expectAlerts(shop.admin, ['storageFull']);
    await customer.write(undefined, DOCUMENT);
    await downloaded(ticket);
    await shop.delivered(ticket, 'Recebi.');
    const theirs = await other.attending();
    expect((await mediaToolsOf(product, other).send(theirs.ticket, fileOf(10))).status).toBe(200);

    await shop.admin.delete(`/tickets/${ticket.id}`);
    await query(sql`UPDATE files SET created_at = created_at - interval '2 hours'`);
    await query(sql`UPDATE jobs SET due_at = now() WHERE name = 'pruneFiles'`);
    await expect.poll(async () => (await storage()).usedBytes).toBe(0);
    await expectAlerts(shop.admin, []);
  });

  it('keeps a reserve of the disk for messages, and tells of it', async () => {
    const { ticket, customer } = await shop.attending();
    const { bavail, bsize } = await statfs(config().DATA_DIR);
    during(config(), { DISK_RESERVE_BYTES: config().DISK_RESERVE_BYTES });
    const leave = (reserves) => (config().DISK_RESERVE_BYTES = Math.round((bavail * bsize) / reserves));
    const health = () => callerOf(product.url).attempt('GET', '/health');

    leave(3);
    await expectAlerts(owner, ['diskLow']);
    expect((await health()).body).toEqual({ status: 'ok', disk: 'low' });
    expect((await send(ticket, fileOf(10))).status).toBe(200);

    const DISK_RESERVE_BYTES = leave(0.75);
    expect(outcomeOf(await send(ticket, fileOf(10)))).toBe('507 ERR_DISK_FULL');
    expect((await health()).body).toEqual({ status: 'degraded', disk: 'reserve' });
    await expectAlerts(owner, ['diskFull']);
    await until(() => product.mail.received(owner.email).some(({ subject }) => subject.endsWith('cheio')));
    expect(await shop.admin.get('/alerts')).toEqual([]);
    await customer.write(undefined, DOCUMENT);
    await downloaded(ticket);
    const { output } = await balcao({ ...product.environment, DISK_RESERVE_BYTES }, ['doctor']);
    expect(output).toMatch(/^failed +Disk .*uploads are refused/m);

    leave(0.25);
    expect(await health()).toMatchObject({ status: 503, body: { message: expect.stringContaining('disk') } });
    await shop.delivered(ticket, 'Sigo aqui.');
    await customer.write('Outra nota', DOCUMENT);
    await until(
      async () =>
        (await query(sql`SELECT FROM connection_jobs WHERE name = 'downloadMedia' AND failures > 0`)).length >
        0,
    );
    expect(await lastIn(ticket)).toMatchObject({ body: 'Outra nota', mediaUrl: null, failure: null });

    leave(100);
    await expectAlerts(owner, []);
    await downloaded(ticket);
  });

  it('is set by the upgrade above what each company uses', async () => {
    const { companyId, admin } = await givenCompany(product);
    const unlimited = await Plan.create({ name: 'Ilimitado', users: 100_000 });
    await StoredFile.create({ companyId, path: 'antigo', name: 'a', mimeType: 'a/b', size: 30 * GB });
    await product.worker.stop();
    await query(sql`ALTER TABLE plans DROP storage_gigabytes`);
    await query(sql`DROP TABLE file_tallies`);
    await query(sql`DROP FUNCTION tally_file CASCADE`);
    await query(sql`DELETE FROM migrations WHERE name = '037-storage'`);
    await migrate();
    await product.worker.start();

    expect((await admin.get('/subscription')).storage).toEqual({ usedBytes: 30 * GB, allowedBytes: 60 * GB });
    expect((await storage()).allowedBytes).toBe(10 * GB);
    expect((await unlimited.reload()).storageGigabytes).toBe(100_000);
  });
});

describe('exports', () => {
  const byName = (contacts) =>
    contacts.map(({ name, extraInfo }) => ({
      name,
      fields: extraInfo.map((field) => `${field.name}=${field.value}`).toSorted(),
    }));

  it('keep their width however many names fields have, and lose none of them', async () => {
    const [{ admin, companyId }, { admin: reader }] = [
      await givenCompany(product),
      await givenCompany(product),
    ];
    await addWideContacts(companyId, 12);
    for (const number of ['+5531988770101', '+5531988770102'])
      await admin.post('/contacts', { name: number, number, extraInfo: [{ name: 'Zona', value: '=Sul' }] });

    const { text } = await admin.attempt('GET', '/contacts/export');
    const [titles, ...rows] = text
      .trim()
      .split('\r\n')
      .map((line) => line.split(';'));
    expect(titles).toEqual(expect.arrayContaining(['Zona', 'Outro campo 1 (nome)']));
    expect(titles.length).toBeLessThanOrEqual(1503);
    expect(rows.map(({ length }) => length)).toEqual(Array(14).fill(titles.length));
    expect(await importSheet(reader, Buffer.from(text))).toMatchObject({ added: 14, refused: 0 });
    expect(byName(await contactsOf(reader))).toEqual(byName(await contactsOf(admin)));

    // The first import filled the company's fields, so these join the contact's other information.
    const more = Array.from({ length: 300 }, (_, n) => `Mais ${n}`).join(';');
    expect(await importSheet(reader, csv(`numero;${more}`, `5531970000001;${more}`))).toMatchObject({
      unchanged: 0,
      refusals: [{ row: 2, cause: 'tooMuchText' }],
    });
  });

  it('run two at a time for a company, and hold up no other', async () => {
    const run = await importSheet(shop.admin, csv('nome;numero', 'Ana;'));
    const release = Promise.withResolvers();
    const locked = Promise.withResolvers();
    const lock = transaction(async () => {
      await query(sql`LOCK import_refusals`);
      locked.resolve();
      await release.promise;
    });
    await locked.promise;
    const answers = [1, 2, 3].map(() => shop.admin.outcome('GET', `/imports/${run.id}/refusals`));
    expect(await Promise.race(answers)).toBe('429 ERR_TOO_MANY_EXPORTS');
    expect(await other.admin.outcome('GET', '/contacts/export')).toBe('200');
    release.resolve();
    await lock;
    expect((await Promise.all(answers)).filter((answer) => answer === '200')).toHaveLength(2);
    expect(await shop.admin.outcome('GET', '/contacts/export')).toBe('200');
  });
});

it('stops the lists that browsers read whole from growing without end', async () => {
  const { companyId, admin } = other;
  const refusal = (path, body) => admin.outcome('POST', path, body);
  await addTagsAndQuickMessages(companyId, 10_000);
  expect(await refusal('/tags', { name: 'Mais uma' })).toBe('400 ERR_TOO_MANY_RECORDS');
  expect(await refusal('/quick-messages', { shortcode: 'mais' })).toBe('400 ERR_TOO_MANY_RECORDS');

  const [quick] = await admin.get('/quick-messages/list');
  const rewrite = (length) =>
    admin.outcome('PUT', `/quick-messages/${quick.id}`, { message: 'a'.repeat(length) });
  await query(sql`UPDATE quick_messages SET message = repeat('a', 250) WHERE company_id = ${companyId}`);
  expect([await rewrite(251), await rewrite(249)]).toEqual(['400 ERR_QUICK_MESSAGES_FULL', '200']);

  const tags = await admin.get('/tags/list');
  await query(sql`UPDATE tags SET kanban = 1 WHERE id = ANY(${tags.slice(0, 50).map(({ id }) => id)})`);
  expect(await admin.outcome('PUT', `/tags/${tags[50].id}`, { kanban: 1 })).toBe('400 ERR_TOO_MANY_RECORDS');

  const { ticket } = await other.attending();
  await query(sql`
    INSERT INTO ticket_events (company_id, ticket_id, kind, text, created_at, after_message_id)
    SELECT ${companyId}, ${ticket.id}, 'note', 'Nota', now(), 0 FROM generate_series(1, 1000)`);
  expect(await refusal('/ticket-notes', { ticketId: ticket.id, note: 'Mais uma' })).toBe(
    '400 ERR_TOO_MANY_RECORDS',
  );
});

it('gives one user only so many sockets, and the place back when one closes', async () => {
  const tries = await Promise.allSettled([1, 2, 3, 4, 5].map(() => shop.agent.listen()));
  const refused = tries.filter(({ status }) => status === 'rejected');
  expect(refused.map(({ reason }) => reason.message)).toEqual(Array(2).fill('ERR_TOO_MANY_SOCKETS'));
  await shop.admin.listen();
  tries.find(({ value }) => value).value.socket.close();
  await until(() => shop.agent.listen().catch(() => false));
});

describe('the AI', () => {
  it('is sent the latest words that fit, however long the messages', async () => {
    const caio = talker(product, shop);
    const ticket = await caio.write('Oi');
    for (let n = 0; n < 9; n++) await caio.send(`${n}${'a'.repeat(60_000)}`);
    await caio.write('Quanto custa?');
    await shop.admin.put(`/tickets/${ticket.id}`, { status: 'closed' });
    await givenPrompt(shop, { maxMessages: 200 });
    during(openAi, { chats: [], answer: () => ({ content: 'b'.repeat(30_000) }) });

    await shop.admin.post(`/assistant/tickets/${ticket.id}/summary`);
    expect(openAi.chats[0].messages[1].content).toMatch(/^Customer: 7a+ \[…]\n.+8a+ \[…]\n.+Quanto custa\?$/);

    const bia = talker(product, shop);
    for (let n = 0; n < 4; n++) await bia.says(`${n}${'a'.repeat(60_000)}`);
    const [, ...dialogue] = openAi.chats.at(-1).messages;
    expect(dialogue.map(({ role, content }) => `${role} ${content[0]} ${content.length}`)).toEqual([
      'user 1 8004',
      'assistant b 8004',
      'user 2 8004',
      'assistant b 8004',
      'user 3 8004',
    ]);
  });

  it("transcribes once for many clicks, and stops at an agent's rate and then the company's", async () => {
    const { customer, ticket } = await other.attending();
    await customer.write(undefined, asMedia('audio', tone(1, '-c:a libopus -f ogg'), 'audio/ogg'));
    const audio = await mediaToolsOf(product, other).downloaded(ticket);
    await givenPrompt(other);
    during(openAi, { audios: [], chats: [], transcript: 'É para março.' });
    const clicks = await Promise.all(
      [1, 2, 3, 4, 5].map(() => other.agent.post(`/assistant/messages/${audio.id}/transcript`)),
    );
    expect(clicks.map(({ details }) => details.transcript)).toEqual(Array(5).fill('É para março.'));
    expect(openAi.audios).toHaveLength(1);

    const summarise = (caller, times) =>
      Promise.all(
        Array.from({ length: times }, () =>
          caller.attempt('POST', `/assistant/tickets/${ticket.id}/summary`),
        ),
      );
    const refused = (await summarise(other.agent, 20)).filter(({ ok }) => !ok);
    expect(refused.map(outcomeOf)).toEqual(Array(17).fill('429 ERR_AI_AGENT_LIMIT'));
    expect(Number(refused[0].headers['retry-after'])).toBeGreaterThan(0);
    await summarise(other.admin, 8);
    const colleague = await other.user({ profile: 'admin' });
    expect((await summarise(colleague, 1)).map(outcomeOf)).toEqual(['429 ERR_AI_COMPANY_LIMIT']);
    expect(openAi.chats).toHaveLength(11);

    expect(await talker(product, other).says('Oi')).toEqual([PERSON_COMING]);
    await expect.poll(() => other.admin.get('/alerts')).toMatchObject([{ kind: 'promptFailing' }]);
    expect(await talker(product, shop).says('Oi')).not.toEqual([PERSON_COMING]);
  });
});
