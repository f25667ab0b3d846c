import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import { join } from 'node:path';
import { digest, fileStore, hashPassword, keyOf, migrations, StoredFile } from '@balcao/core';
import { expect, it } from 'vitest';
import { freePort } from '../../scripts/services/ports.ts';
import { givenCompany, givenShop, PASSWORD, signIn, until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { startS3 } from '../support/s3.ts';
import { ask, balcao, contentsOf, newDatabase, newInstall, scratch } from '../operations/balcao.ts';

const s3 = await startS3();
const product = await startProduct({ settings: s3.settings });
const { environment } = product;
const shop = await givenShop(product);
const { ticket } = await shop.attending();

const contract = randomBytes(1_100_000);

const withoutS3 = {
  ...environment,
  ...Object.fromEntries(Object.keys(s3.settings).map((name) => [name, ''])),
};

const upload = async (caller, { id }, bytes) => {
  await caller.upload(`/messages/${id}`, 'medias', [{ name: 'Contrato nº 3.bin', bytes }]).expect(200);
  return StoredFile.findOne({ order: [['id', 'DESC']] });
};

it('keeps files in S3: whole, by range, to the customer, and gone with their company', async () => {
  const stored = await upload(shop.agent, ticket, contract);
  expect(contract.equals(await s3.peek(`files/${keyOf(stored)}`))).toBe(true);
  expect(fs.existsSync(join(environment.DATA_DIR, 'files'))).toBe(false);
  const { mediaUrl } = await until(async () =>
    (await shop.messagesIn(ticket)).find((one) => one.mediaUrl && one.ack > 0),
  );
  const part = await shop.agent.download(mediaUrl).set('Range', 'bytes=100-199').expect(206);
  expect(part.body).toEqual(contract.subarray(100, 200));

  const [host, guest] = [
    await givenCompany(product, { admin: { super: true } }),
    await givenCompany(product),
  ];
  const keys = [];
  for (const shortcode of ['perdido', 'mantido']) {
    const { id } = await guest.admin.post('/quick-messages', { shortcode, message: 'Veja' });
    await guest.admin.upload(`/quick-messages/${id}/media-upload`, 'file', [
      { name: 'a.txt', bytes: Buffer.from('a') },
    ]);
    keys.push(keyOf(await StoredFile.findOne({ order: [['id', 'DESC']] })));
  }
  await fileStore().remove(keys[0]);
  await guest.admin.download(`/public/${keys[0].split('/')[2]}`).expect(404);
  expect(await s3.peek(`files/${keys[1]}`)).toEqual(Buffer.from('a'));
  await host.admin.delete(`/companies/${guest.companyId}`);
  await until(async () => (await ask(environment.DATABASE_URL, 'SELECT FROM companies')).length === 2);
  expect(await s3.peek(`files/${keys[1]}`)).toBeUndefined();
  expect(await s3.peek(`files/${keyOf(stored)}`)).toBeDefined();
});

it('backs up the files that are in S3', async () => {
  const { stdout: backup } = await balcao(environment, ['backup', '-', '--unencrypted']);
  const target = await newInstall(withoutS3);
  expect(await balcao(target, ['restore', '-'], backup)).toMatchObject({ code: 0 });
  const stored = await StoredFile.findOne({ where: { size: contract.length } });
  expect(contract.equals(fs.readFileSync(join(target.DATA_DIR, 'files', keyOf(stored))))).toBe(true);
});

it('the doctor passes a sound install, and gives a remedy for each fault', async () => {
  const sound = await balcao({ ...environment, PUBLIC_URL: product.url }, ['doctor']);
  for (const subject of ['Database', 'Secret', 'Redis', 'Worker', 'Files', 'ffmpeg', 'Clock', 'SMTP'])
    expect(sound.output).toMatch(new RegExp(`^ok +${subject} `, 'm'));
  expect(sound.output).toMatch(/bucket balcao[^]*GB free[^]*and WhatsApp's[^]*unencrypted/);
  expect(sound.output).toMatch(/^warning +Backup key /m);
  expect(sound.output).toMatch(/^warning +Stand-ins .*WHATSAPP_ROOT_KEY/m);
  expect(sound.code).toBe(0);

  const port = await freePort();
  const faults = {
    REDIS_URL: `redis://127.0.0.1:${port}`,
    PUBLIC_URL: `http://127.0.0.1:${port}`,
    SMTP_PORT: port,
    S3_SECRET_ACCESS_KEY: 'wrong',
    DATA_DIR: join(scratch, 'absent'),
    PATH: '',
  };
  const shift = (by) =>
    ask(environment.DATABASE_URL, `UPDATE messages SET sent_at = sent_at + $1 WHERE NOT from_me`, [by]);
  await shift('10 minutes');
  const ailing = await balcao({ ...environment, ...faults }, ['doctor']);
  await shift('-10 minutes');
  for (const subject of ['Secret', 'Redis', 'Files', 'Disk', 'ffmpeg', 'Public address', 'SMTP'])
    expect(ailing.output).toMatch(new RegExp(`^failed +${subject} .+\\n +→ \\w`, 'm'));
  expect(ailing.output).toMatch(/403 SignatureDoesNotMatch[^]*seconds behind WhatsApp's/);
  expect(ailing.code).toBe(1);

  const away = await balcao({ ...environment, DATABASE_URL: `postgres://a:b@127.0.0.1:${port}/c` }, [
    'doctor',
  ]);
  expect(away.output).toMatch(/^failed +Database .*ECONNREFUSED.*\n.*DATABASE_URL/);
  const unaimed = await balcao({ ...environment, S3_ENDPOINT: '' }, ['doctor']);
  expect(unaimed.output).toMatch(/^failed +Settings .*S3_ENDPOINT: set it together with S3_BUCKET/);
});

it('creates an administrator, who can sign in', async () => {
  const create = (...more) => balcao(environment, ['admin', 'create', ' Nova@Example.test', ...more]);
  expect((await create()).output).toMatch(/several companies.*--company:\n +\d+ +Empresa/);
  const { output } = await create('--company', `${shop.companyId}`, '--name', 'Nova');
  const admin = await signIn(product, 'nova@example.test', /password (\S+)/.exec(output)[1]);
  expect(await admin.get(`/users/${admin.id}`)).toMatchObject({
    name: 'Nova',
    profile: 'admin',
    super: false,
  });
});

it("restores an older version's backup into S3, and refuses a newer one's", async () => {
  const older = {
    ...(await newInstall(withoutS3)),
    APP_SECRET: fs.readFileSync(join(environment.DATA_DIR, 'app-secret'), 'utf8').trim(),
  };
  const names = Object.keys(migrations).slice(0, 5);
  await ask(
    older.DATABASE_URL,
    `${names.map((name) => migrations[name]).join(';')};
    CREATE TABLE migrations AS SELECT unnest('{${names.join()}}'::text[]) AS name;
    CREATE TABLE "Someone's" (id serial); INSERT INTO "Someone's" DEFAULT VALUES;
    INSERT INTO installation VALUES (true, '${digest('installation', 'check')}');
    INSERT INTO plans (name, created_at, updated_at) VALUES ('Antigo', now(), now());
    INSERT INTO companies (plan_id, name, created_at, updated_at) VALUES (1, 'Antiga', now(), now());
    INSERT INTO files (company_id, path, name, mime_type, size, created_at, updated_at)
      SELECT 1, path, 'a', 'a/b', 3, now(), now() FROM unnest('{abc.txt, lost}'::text[]) AS path`,
  );
  fs.mkdirSync(join(older.DATA_DIR, 'files/1/ab'), { recursive: true });
  fs.writeFileSync(join(older.DATA_DIR, 'files/1/ab/abc.txt'), 'abc');
  const backup = await balcao(older, ['backup', '-', '--unencrypted']);
  expect(backup.output).toContain('lacks 1 file, and so does the backup: 1/lo/lost');
  await ask(older.DATABASE_URL, `INSERT INTO migrations VALUES ('999-later')`);
  const { stdout: newer } = await balcao(older, ['backup', '-', '--unencrypted']);

  const target = { ...(await newInstall(withoutS3)), ...s3.settings, S3_PREFIX: 'second/files' };
  expect((await balcao(target, ['restore', '-'], newer)).output).toContain('from a newer version');
  expect(await contentsOf(target.DATABASE_URL)).toEqual({});
  expect(await balcao(target, ['restore', '-'], backup.stdout)).toMatchObject({
    code: 0,
    output: expect.stringContaining("Left out the table Someone's"),
  });
  expect(await ask(target.DATABASE_URL, 'SELECT name, recurrence FROM companies')).toEqual([
    { name: 'Antiga', recurrence: 'MENSAL' },
  ]);
  expect(await s3.peek('second/files/1/ab/abc.txt')).toEqual(Buffer.from('abc'));
});

it('imports the original Whaticket, which has no companies, into S3', async () => {
  const source = await newDatabase();
  await ask(
    source,
    `CREATE TABLE "Users" AS SELECT 1 AS id, 'Ana' AS name, 'ana@example.test' AS email, 'admin' AS profile, '${await hashPassword(PASSWORD)}' AS "passwordHash";
    CREATE TABLE "Whatsapps" AS SELECT 1 AS id, 'Loja' AS name;
    CREATE TABLE "Contacts" AS SELECT 1 AS id, 'Bia' AS name, '5511955554444' AS number;
    CREATE TABLE "Tickets" AS SELECT 1 AS id, 'pending' AS status, 1 AS "contactId", 1 AS "whatsappId";
    CREATE TABLE "QuickAnswers" AS SELECT 1 AS id, 'oi' AS shortcut, 'Olá' AS message;
    CREATE TABLE "Messages" AS SELECT id, 1 AS "ticketId", 'a.bin' AS body, true AS "fromMe", 2 AS ack, 'a.bin' AS "mediaUrl",
      nullif(1, id) AS "quotedMsgId" FROM generate_series(1, 2) AS id`,
  );
  fs.writeFileSync(join(scratch, 'a.bin'), contract);
  const settings = { ...environment, WHATICKET_DATABASE_URL: source };
  expect(await balcao(settings, ['import-whaticket', '--public', scratch])).toMatchObject({ code: 0 });
  const ana = await signIn(product, 'ana@example.test');
  expect(await ana.get('/quick-messages/list')).toMatchObject([{ shortcode: 'oi' }]);
  const [{ id }] = (await ana.get('/tickets?showAll=true')).tickets;
  const [{ id: first, ack, mediaUrl }, reply] = (await ana.get(`/messages/${id}`)).messages;
  expect(reply).toMatchObject({ quotedMsg: { id: first }, mediaUrl });
  expect([ack, contract.equals((await ana.download(mediaUrl)).body)]).toEqual([2, true]);
});
