// The packed client, installed outside the checkout, and every recipe of the API page.
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { afterAll, describe, expect, it } from 'vitest';
import { freePort } from '../../scripts/services/ports.ts';
import { root } from '../../scripts/system/paths.mjs';
import { runCommand } from '../commands/command.ts';
import { givenKey } from '../support/apiKeys.ts';
import { givenShop } from '../support/given.ts';
import { startProduct } from '../support/product.ts';

const run = promisify(execFile);
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'balcao-client-'));
afterAll(() => fs.rmSync(folder, { recursive: true }));
const write = (name, text) => fs.writeFileSync(path.join(folder, name), text);
const recipes = path.join(root, 'packages/client/recipes');

await run('pnpm', ['--filter', '@balcao/client', 'pack', '--pack-destination', folder], { cwd: root });
const [packed] = fs.readdirSync(folder);
write('package.json', '{ "type": "module" }');
write('boleto.pdf', '%PDF-1.4');
await run('npm', ['install', '--offline', '--no-audit', '--no-fund', '--no-update-notifier', `./${packed}`], {
  cwd: folder,
});
fs.cpSync(recipes, folder, { recursive: true });

const product = await startProduct({ settings: { OUTBOUND_ALLOW_HOSTS: '127.0.0.1' } });
const NUMBER = '5511977770102';

describe.each([
  ['curl', (name) => ['sh', `${name}.sh`]],
  ['TypeScript', (name) => [process.execPath, `${name}.ts`]],
])('the recipes in %s', async (language, commandOf) => {
  const shop = await givenShop(product);
  const { admin } = shop;
  const ana = shop.customer('Ana', NUMBER);

  /** With a key that has only the permission that the page names. */
  async function start(name, permission, more = {}) {
    const { token } = await givenKey(product, admin, [permission]);
    return runCommand(
      commandOf(name),
      { BALCAO_URL: product.url, BALCAO_KEY: token, ...more },
      { cwd: folder },
    );
  }
  async function outputOf(name, permission) {
    const command = await start(name, permission);
    expect([await command.ended, command.output()]).toEqual([0, expect.not.stringContaining('ERR_')]);
    return command.output();
  }

  const checks = {
    async sendMessage() {
      const before = ana.inbox().length;
      await outputOf('sendMessage', 'messages.send');
      await expect.poll(() => ana.inbox().slice(before)).toEqual(['Seu pedido 481 saiu para entrega.']);
    },
    async sendFile() {
      await outputOf('sendFile', 'messages.send');
      await expect.poll(() => ana.inbox().at(-1)).toBe('Segue o boleto.');
      expect(JSON.stringify(product.whatsapp.received(NUMBER).at(-1))).toContain('boleto.pdf');
    },
    async saveContact() {
      await outputOf('saveContact', 'contacts.manage');
      expect((await admin.get('/contacts')).contacts).toMatchObject([
        { externalId: 'cliente-1042', number: NUMBER },
      ]);
    },
    async winDeal() {
      await outputOf('winDeal', 'deals.manage');
      expect((await admin.get('/deals')).deals).toMatchObject([{ value: 349.9, status: 'won' }]);
    },
    syncContacts: async () =>
      expect(await outputOf('syncContacts', 'contacts.read')).toContain('ana@example.com'),
    async listWaiting() {
      await shop.customer('Bia').write('Tem a azul?');
      expect(await outputOf('listWaiting', 'tickets.read')).toContain('Tem a azul?');
    },
    async receiveEvents() {
      const PORT = await freePort();
      const WEBHOOK_URL = `http://127.0.0.1:${PORT}/`;
      const command = await start('receiveEvents', 'api.manage', { PORT, WEBHOOK_URL });
      await command.says(/Listening|whsec_/);
      expect(await admin.get('/webhooks')).toMatchObject([
        { url: WEBHOOK_URL, topics: ['message.received'] },
      ]);
      if (language === 'curl') return;
      const forged = { type: 'message.received', data: { message: { body: 'Falsa' } } };
      expect((await fetch(WEBHOOK_URL, { method: 'POST', body: JSON.stringify(forged) })).status).toBe(400);
      await ana.write('Chegou?');
      await command.says('Chegou?');
    },
  };

  it('leave none untried', () => {
    const names = new Set(fs.readdirSync(recipes).map((file) => path.parse(file).name));
    expect(Object.keys(checks).toSorted()).toEqual([...names].toSorted());
  });
  // oxlint-disable-next-line vitest/expect-expect
  it.each(Object.entries(checks))('%s', (_name, check) => check());
});

it('has types that catch a mistake, and throws the usual error with its fields', async () => {
  const { token } = await givenKey(product, (await givenShop(product)).admin, ['contacts.manage']);
  write(
    'mistakes.ts',
    `import { BalcaoError, createClient } from '@balcao/client';
    const balcao = createClient({ url: '${product.url}/', token: '${token}' });
    () => balcao.tickets.list({ query: { status: 'opne' } });
    async () => (await balcao.tickets.list()).tickets[0]?.protocl;
    await balcao.contacts.upsert({ body: { email: 'ana' } }).catch((error) => {
      if (error instanceof BalcaoError) console.log(error.status, error.code, Object.keys(error.fields));
    });`,
  );
  const options = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2023', 'mistakes.ts'];
  const { stdout } = await run('tsc', options, { cwd: folder }).catch((failure) => failure);
  expect(stdout.match(/^\S+\(\d+/gm)).toEqual(['mistakes.ts(3', 'mistakes.ts(4']);
  expect((await run(process.execPath, ['mistakes.ts'], { cwd: folder })).stdout).toBe(
    "400 ERR_VALIDATION [ 'email' ]\n",
  );
});
