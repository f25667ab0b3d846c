import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { HOUR, identifier, MINUTE, query, sql, unseal } from '@balcao/core';
import { afterEach, describe, expect, it } from 'vitest';
import { ask } from '../operations/balcao.ts';
import { codeAt } from '../support/authenticator.ts';
import { callerOf } from '../support/caller.ts';
import { exportedFiles } from '../support/contactData.ts';
import { givenCompany, givenShop, newNumber, PASSWORD, until } from '../support/given.ts';
import { asMedia } from '../support/media.ts';
import { startProduct } from '../support/product.ts';

const product = await startProduct();
const visitor = callerOf(product.url);
afterEach(product.clock.reset);

const login = ({ email }, more = {}) =>
  visitor.outcome('POST', '/auth/login', { email, password: PASSWORD, ...more });

describe('two-step sign-in', () => {
  const WRONG = '401 ERR_WRONG_TWO_STEP_CODE';
  async function turnOn(user) {
    const { secret } = await user.post('/auth/two-step', { password: PASSWORD });
    const code = () => codeAt(secret, product.clock.now());
    const { recoveryCodes } = await user.post('/auth/two-step/on', { code: code() });
    product.clock.advance(MINUTE);
    return { code, recoveryCodes };
  }

  it('asks for a code after the password, and takes each code once', async () => {
    const { admin } = await givenCompany(product);
    expect(await admin.outcome('POST', '/auth/two-step', { password: 'errada' })).toBe(
      '400 ERR_WRONG_PASSWORD',
    );
    const { code, recoveryCodes } = await turnOn(admin);
    expect(await admin.outcome('POST', '/auth/two-step', { password: PASSWORD })).toBe(
      '409 ERR_TWO_STEP_ALREADY_ON',
    );

    expect(await login(admin)).toBe('401 ERR_TWO_STEP_REQUIRED');
    expect(await login(admin, { code: code(), password: 'errada' })).toBe('401 ERR_INVALID_CREDENTIALS');
    const spaced = code().replace(/^.../, '$& ');
    expect([await login(admin, { code: spaced }), await login(admin, { code: spaced })]).toEqual([
      '200',
      WRONG,
    ]);
    const recovery = { code: recoveryCodes[0].toUpperCase() };
    expect([await login(admin, recovery), await login(admin, recovery)]).toEqual(['200', WRONG]);
  });

  it('pauses an account after five wrong codes, and lets only an admin turn it off for another', async () => {
    const company = await givenCompany(product);
    const [agent, colleague] = [await company.user(), await company.user()];
    const { code } = await turnOn(agent);
    for (const guess of 'abcde') expect(await login(agent, { code: guess })).toBe(WRONG);
    expect(await login(agent, { code: code() })).toBe('429 ERR_TOO_MANY_REQUESTS');
    product.clock.advance(5 * MINUTE);
    expect(await login(agent, { code: code() })).toBe('200');

    expect(await colleague.outcome('DELETE', `/users/${agent.id}/two-step`)).toBe('403 ERR_NO_PERMISSION');
    expect(await company.admin.delete(`/users/${agent.id}/two-step`)).toMatchObject({ hasTwoStep: false });
    expect(await login(agent)).toBe('200');
  });
});

it('logs sign-ins, changes, peeks and exports, with no secret and no ordinary work', async () => {
  const shop = await givenShop(product);
  const { admin, agent, line, sales } = shop;
  const log = async (filter = '') => (await admin.get(`/audit?${filter}`)).records;
  const [{ id: start }] = await log();
  product.clock.set(new Date(Math.ceil(Date.now() / HOUR) * HOUR).toISOString());
  for (const user of [admin, agent]) {
    const { token } = await visitor.post('/auth/login', { email: user.email, password: PASSWORD });
    Object.assign(user, callerOf(product.url, token));
  }

  const { ticket } = await shop.attending();
  await agent.get(`/messages/${ticket.id}`);
  await agent.post(`/messages/${ticket.id}`, { body: 'Olá' });
  await login(agent, { password: 'errada' });
  await admin.put(`/users/${agent.id}`, { name: 'Rui', profile: 'supervisor', password: 'Trocada123' });
  await admin.put(`/whatsapp/${line.id}`, { token: 'outro-token' });
  await admin.put('/settings/returnWindow', { value: '5' });
  await admin.delete(`/queue/${sales.id}`);
  await admin.get(`/messages/${ticket.id}`);
  await admin.download('/contacts/export');

  const entries = async () => (await log()).filter(({ id }) => id > start).toReversed();
  await expect.poll(entries).toMatchObject([
    { kind: 'signIn', action: 'auth.login', userName: 'Ester', address: '127.0.0.1' },
    { kind: 'signIn', action: 'auth.login', userName: 'Rui' },
    { kind: 'peek', userName: 'Ester', subject: ticket.protocol },
    { kind: 'signIn', action: 'auth.refused', userName: 'Rui' },
    {
      action: 'users.update',
      subject: 'Rui',
      changes: [
        { field: 'profile', from: 'user', to: 'supervisor' },
        { field: 'password', from: '', to: '•••' },
      ],
    },
    { action: 'connections.update', changes: [{ field: 'token', from: '•••', to: '•••' }] },
    { action: 'settings.update', subject: 'returnWindow', changes: [{ field: 'value', to: '5' }] },
    { action: 'queues.remove', subject: 'Vendas' },
    { kind: 'export', action: 'spreadsheets.exportContacts' },
  ]);
  expect(await log('kind=change&searchParam=vendas')).toMatchObject([
    { action: 'queues.remove' },
    { action: 'queues.create' },
  ]);

  await admin.delete(`/users/${agent.id}`);
  expect((await log('kind=signIn'))[0]).toMatchObject({ userName: 'Rui', action: 'auth.refused' });
});

it('logs what an agent or a supervisor may do to the whole company, and names what an id stands for', async () => {
  const shop = await givenShop(product);
  const { admin, agent, line, sales } = shop;
  const supervisor = await shop.user({ profile: 'supervisor' });
  const add = async () => (await agent.post('/contacts', { name: 'Ana', number: newNumber() })).id;
  const [kept, absorbedId] = [await add(), await add()];
  const sheet = [{ name: 'a.csv', bytes: Buffer.from('nome,numero\nBia,5511988887777\n') }];
  await agent.put(`/contacts/${kept}`, { name: 'Ana Lima' });
  await agent.put(`/contacts/${kept}`, { number: newNumber() });
  await agent.post(`/contacts/${kept}/merge`, { absorbedId });
  await agent.put(`/contacts/${kept}/block`);
  await agent.delete(`/tags/${(await agent.post('/tags', { name: 'Quente' })).id}`);
  await agent.upload('/contacts/import', 'file', sheet).expect(403);
  await supervisor.download('/contacts/export').expect(403);
  await supervisor.upload('/contacts/import', 'file', []).field('a', 'b').expect(400);
  await supervisor.upload('/contacts/import', 'file', sheet).expect(200);
  await admin.put(`/whatsapp/${line.id}`, { transferQueueId: sales.id });

  const { records } = await admin.get('/audit?kind=change');
  expect(records.slice(0, 7).toReversed()).toMatchObject([
    { action: 'users.create' },
    { action: 'contacts.changeNumber', subject: `#${kept}`, userName: 'Rui', address: '127.0.0.1' },
    { action: 'contacts.merge', subject: `#${kept} + #${absorbedId}` },
    { action: 'blocking.block', subject: `#${kept}` },
    { action: 'tags.remove', subject: 'Quente' },
    { action: 'spreadsheets.importContacts', userId: supervisor.id },
    { action: 'connections.update', changes: [{ field: 'transferQueue', from: '', to: 'Vendas' }] },
  ]);
});

it('does nothing whose audit entry cannot be written', async () => {
  const { admin, user, companyId } = await givenCompany(product);
  const agent = await user();
  // The first refuses the entry itself, and the second the details that follow the action.
  for (const condition of [`company_id <> ${companyId}`, `changes = '[]'`]) {
    const { DATABASE_URL } = product.environment;
    await ask(DATABASE_URL, `ALTER TABLE audit_entries ADD CONSTRAINT fault CHECK (${condition}) NOT VALID`);
    const outcome = await admin.outcome('PUT', `/users/${agent.id}`, { profile: 'admin' });
    await ask(DATABASE_URL, 'ALTER TABLE audit_entries DROP CONSTRAINT fault');
    expect(outcome).not.toBe('200');
    expect(await agent.get('/auth/me')).toMatchObject({ profile: 'user' });
  }
  expect((await admin.get('/audit?kind=change')).records).toMatchObject([{ action: 'users.create' }]);
});

it("exports all of one contact's data, and then erases it and nobody else's", async () => {
  const shop = await givenShop(product);
  const { admin, line } = shop;
  await admin.put('/settings/CheckMsgIsGroup', { value: 'disabled' });
  const [helena, other] = [shop.customer('Helena Sigilosa'), shop.customer('Ivo')];
  const document = (text) =>
    asMedia('document', Buffer.from(text), 'text/plain', { fileName: 'laudo nº 1.txt' });
  const ticket = await helena.write('', document('sigilo no arquivo'));
  const kept = await other.write('', document('arquivo do Ivo'));
  await helena.write('sigilo no texto');
  await admin.post('/ticket-notes', { ticketId: ticket.id, note: 'sigilo na nota' });
  const members = [line.number, helena.number, other.number];
  const { id: group } = await product.whatsapp.createGroup({ subject: 'Clube', members });
  await other.send('fala do Ivo', { group });
  await helena.send('sigilo no grupo', { group });
  const club = await until(async () =>
    (await admin.get('/tickets?showAll=true')).tickets.find(
      ({ lastMessage }) => lastMessage === 'sigilo no grupo',
    ),
  );
  await until(
    async () => (await shop.messagesIn(ticket))[0].mediaUrl && (await shop.messagesIn(kept))[0].mediaUrl,
  );

  const files = await exportedFiles(admin, ticket.contactId);
  const read = (name) => files[name];
  expect(JSON.parse(read('contact.json'))).toMatchObject({ name: helena.name, number: helena.number });
  expect(read('tickets.json')).toContain('sigilo na nota');
  expect(JSON.parse(read('messages.json'))).toMatchObject([
    { protocol: ticket.protocol, file: expect.stringMatching(/^media\/\d+-laudo nº 1.txt$/) },
    { body: 'sigilo no texto' },
    { body: 'sigilo no grupo' },
  ]);
  expect(read(JSON.parse(read('messages.json'))[0].file)).toBe('sigilo no arquivo');
  expect(JSON.stringify(files)).not.toContain('do Ivo');

  await admin.delete(`/contacts/${ticket.contactId}/data`);
  const traces = [];
  for (const { tablename } of await query(sql`SELECT tablename FROM pg_tables WHERE schemaname = 'public'`)) {
    // WhatsApp's own sessions are filed under the number.
    if (tablename === 'channel_keys') continue;
    const rows = await query(sql`SELECT * FROM ${identifier(tablename)}`);
    const values = rows.flatMap((row) =>
      tablename === 'arrivals' ? unseal(row.payload) : Object.values(row),
    );
    const text = values
      .map((value) => (Buffer.isBuffer(value) ? value.toString() : JSON.stringify(value)))
      .join();
    if (/sigilo/i.test(text) || text.includes(helena.number)) traces.push(tablename);
  }
  expect(traces).toEqual([]);
  const stored = readdirSync(join(product.environment.DATA_DIR, 'files'), {
    recursive: true,
    withFileTypes: true,
  })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8'));
  expect(stored).toEqual(['arquivo do Ivo']);
  expect(await shop.textsIn(club)).toEqual(['fala do Ivo']);
});
