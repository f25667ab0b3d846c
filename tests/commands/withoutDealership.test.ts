import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { freePort } from '../../scripts/services/ports.ts';
import { root } from '../../scripts/system/paths.mjs';
import { callerOf } from '../support/caller.ts';
import { launcher, runCommand, temporaryFolder } from './command.ts';

/** All that names the dealership from outside its folders, a line at a time. */
const LISTS = [
  'apps/api/src/routes/index.ts',
  'apps/web/src/app/modules.ts',
  'packages/contracts/src/accounts/settings/index.ts',
  'packages/contracts/src/endpointTable.ts',
  'packages/contracts/src/errorCatalogue.ts',
  'packages/contracts/src/index.ts',
  'packages/contracts/src/liveEvents.ts',
  'packages/contracts/src/operations/removals/effectNames.ts',
  'packages/core/src/index.ts',
  'packages/core/src/operations/whaticket/tables/index.ts',
  'packages/core/src/startup/modules.ts',
  'packages/sandbox/src/seed.ts',
];

const COPIED = 'apps packages scripts node_modules package.json tsconfig.json tsconfig.base.json'.split(' ');
const SHARED = ['node_modules/.pnpm', '.tools'];
const LEFT_OUT = /^(dealership|dist|\.turbo|\.pnpm|\.vite.*)$/;

/** pnpm's links are relative, so the copy's packages find each other and not the checkout's. */
function copyWithoutDealership() {
  const copy = temporaryFolder();
  for (const name of COPIED) {
    fs.cpSync(path.join(root, name), path.join(copy, name), {
      recursive: true,
      verbatimSymlinks: true,
      filter: (source) => !LEFT_OUT.test(path.basename(source)),
    });
  }
  for (const name of SHARED) fs.symlinkSync(path.join(root, name), path.join(copy, name));
  for (const list of LISTS.map((name) => path.join(copy, name)))
    fs.writeFileSync(list, fs.readFileSync(list, 'utf8').replace(/^.*dealership.*\n/gim, ''));
  return copy;
}

async function expectToSucceed(command: string, cwd: string) {
  const PATH = ['node_modules/.bin', path.join(root, 'node_modules/.bin'), process.env.PATH].join(
    path.delimiter,
  );
  const { ended, output } = runCommand(['sh', '-c', command], { PATH }, { cwd });
  expect(await ended, `${command}\n${output()}`).toBe(0);
}

test('without the dealership, the product builds, and answers a customer', async () => {
  const copy = copyWithoutDealership();
  for (const manifest of fs.globSync('{apps,packages}/*/package.json', { cwd: copy })) {
    const { scripts } = JSON.parse(fs.readFileSync(path.join(copy, manifest), 'utf8'));
    if (scripts.build) await expectToSucceed(scripts.build, path.join(copy, path.dirname(manifest)));
  }

  const PORT = await freePort();
  const demo = runCommand(launcher('demo'), { PORT, DATA_DIR: temporaryFolder() }, { cwd: copy });
  await demo.says(/admin@demo.test.*Demo1234/);
  const url = `http://127.0.0.1:${PORT}`;
  const { token, user } = await callerOf(url).post('/auth/login', {
    email: 'admin@demo.test',
    password: 'Demo1234',
  });
  const admin = callerOf(url, token);
  expect(await admin.outcome('GET', '/motorcycles')).toBe('404 ERR_NO_ROUTE_FOUND');
  expect((await admin.get('/stores')).stores).toHaveLength(2);

  const sandbox = `http://127.0.0.1:${PORT + 1}`;
  const [{ number: shop }] = (await admin.get('/whatsapp')).filter(({ number }) => number);
  const customer = '5511977770001';
  await fetch(`${sandbox}/send`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ from: customer, to: shop, text: 'Bom dia' }),
  });
  const ticketsOfCustomer = async () =>
    (await admin.get(`/tickets?showAll=true&searchParam=${customer}`)).tickets;
  await expect.poll(ticketsOfCustomer).toHaveLength(1);
  const [{ id }] = await ticketsOfCustomer();
  await admin.put(`/tickets/${id}`, { status: 'open', userId: user.id });
  await admin.post(`/messages/${id}`, { body: 'Em que posso ajudar?' });
  await expect
    .poll(async () => (await fetch(`${sandbox}/received?number=${customer}`)).json())
    .toContainEqual(expect.objectContaining({ text: 'Em que posso ajudar?' }));

  demo.signalGroup('SIGTERM');
  expect(await demo.ended).toBe(0);
}, 300_000);
