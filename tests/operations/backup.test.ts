import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { KEEP_FILES_LOCK, pruneFiles, StoredFile, transaction } from '@balcao/core';
import pg from 'pg';
import { expect, it } from 'vitest';
import { freePort } from '../../scripts/services/ports.ts';
import { runCommand, statusOf } from '../commands/command.ts';
import { givenShop, signIn, until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { ask, balcao, contentsOf, newInstall, scratch } from './balcao.ts';

const product = await startProduct();
const { environment } = product;
const shop = await givenShop(product);
const { customer, ticket } = await shop.attending('Olá 👋\tcom tab, \\N e\nquebra');

const contract = randomBytes(1_100_000);
await shop.agent
  .upload(`/messages/${ticket.id}`, 'medias', [{ name: 'Contrato nº 3.bin', bytes: contract }])
  .expect(200);
const file = join(scratch, 'backup.tar.gz');
const { stdout: shown } = await balcao(environment, ['backup-key']);
await balcao(environment, ['backup-key', '--confirm'], shown);
const withKey = { ...environment, BACKUP_KEY: /AGE-SECRET-KEY-\w+/.exec(shown)[0] };

it('removes no unused file while a backup runs', async () => {
  const old = { companyId: shop.companyId, name: 'a', mimeType: 'a/b', size: 1, createdAt: new Date(0) };
  const backup = new pg.Client(environment.DATABASE_URL);
  await backup.connect();
  await backup.query(`SELECT pg_advisory_lock_shared(${KEEP_FILES_LOCK})`);
  const { id } = await StoredFile.create({ ...old, path: 'unused' });
  await transaction(pruneFiles.run);
  expect(await StoredFile.count({ where: { id } })).toBe(1);
  await backup.query('SELECT pg_advisory_unlock_all()').finally(() => backup.end());
  await transaction(pruneFiles.run);
  expect(await StoredFile.count({ where: { id } })).toBe(0);
});

it('backs up amid messages, and refuses to restore what would do harm, changing nothing', async () => {
  let isDone = false;
  const backingUp = balcao(environment, ['backup', file]).finally(() => (isDone = true));
  for (let n = 1; n <= 100 && !isDone; n++) await shop.customer(`Cliente ${n}`).write('Oi');
  expect(await backingUp).toMatchObject({ code: 0, output: expect.stringMatching(/rows and 1 file to/) });
  expect(fs.statSync(file).mode & 0o777).toBe(0o600);

  const target = await newInstall(withKey);
  const whole = fs.readFileSync(file);
  const refusal = async (bytes, settings = {}) => {
    const { code, output } = await balcao({ ...target, ...settings }, ['restore', '-'], bytes);
    return code === 1 && output;
  };
  expect(await refusal(whole.subarray(0, -5))).toContain('truncated or damaged');
  expect(await refusal(Buffer.from(whole).fill(7, whole.length - 9000, whole.length - 8990))).toContain(
    'damaged',
  );
  expect(await refusal(whole, { APP_SECRET: 'x'.repeat(32) })).toContain("is not the backup's");
  expect(await refusal(whole, environment)).toContain('not empty');
  await ask(target.DATABASE_URL, 'CREATE TABLE recipes AS SELECT 1');
  expect(await refusal(whole)).toContain('it holds recipes');
  expect(Object.keys(await contentsOf(target.DATABASE_URL))).toEqual(['recipes']);
  expect(fs.readdirSync(target.DATA_DIR)).toEqual([]);

  // With nobody refusing, every key of the snapshot holds.
  await ask(target.DATABASE_URL, 'DROP TABLE recipes');
  expect(await balcao(target, ['restore', file])).toMatchObject({ code: 0 });
});

it('restores every row and file into an install that has started once, and the number reconnects', async () => {
  await Promise.all([product.worker.stop(), product.api.stop()]);
  const last = join(scratch, 'last.tar.gz');
  // Work that was under way may end after the stop, so it is backed up until nothing changes meanwhile.
  const contents = await until(async () => {
    const before = await contentsOf(environment.DATABASE_URL);
    fs.rmSync(last, { force: true });
    await balcao(environment, ['backup', last]);
    return isDeepStrictEqual(before, await contentsOf(environment.DATABASE_URL)) && before;
  });
  const target = { ...(await newInstall(withKey)), PORT: await freePort() };
  const start = (app) => runCommand([process.execPath, `apps/${app}/dist/main.mjs`], target);

  const first = start('worker');
  await until(() =>
    ask(target.DATABASE_URL, 'SELECT FROM live_workers').then(
      ({ length }) => length,
      () => 0,
    ),
  );
  expect((await balcao(target, ['restore', last])).output).toContain('Balcão is running on this database');
  first.signalGroup('SIGTERM');
  await first.ended;
  expect(await balcao(target, ['restore', last])).toMatchObject({ code: 0 });
  expect(await contentsOf(target.DATABASE_URL)).toEqual(contents);
  const shapeOf = ({ DATABASE_URL }) =>
    ask(
      DATABASE_URL,
      `SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'
      UNION ALL SELECT conname || pg_get_constraintdef(oid) FROM pg_constraint WHERE contype = 'f'
      UNION ALL SELECT tgname || tgenabled::text FROM pg_trigger WHERE NOT tgisinternal
      UNION ALL SELECT sequencename || ' ' || last_value FROM pg_sequences ORDER BY 1`,
    );
  expect(await shapeOf(target)).toEqual(await shapeOf(environment));

  for (const app of ['api', 'worker']) start(app);
  await until(async () => (await statusOf(target.PORT)) === 200);
  const agent = await signIn({ url: `http://127.0.0.1:${target.PORT}` }, shop.agent.email);
  await customer.send('Ainda aí?');
  const read = async () => (await agent.get(`/messages/${ticket.id}`)).messages;
  await expect.poll(async () => (await read()).at(-1).body).toBe('Ainda aí?');
  expect(contract.equals((await agent.download((await read())[1].mediaUrl)).body)).toBe(true);
  await agent.post(`/messages/${ticket.id}`, { body: 'Sim' });
  await expect.poll(customer.inbox).toContain('Sim');
});
