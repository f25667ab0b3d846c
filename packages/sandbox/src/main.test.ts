import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { connect, logIn } from './testing/linkedDevice.ts';
import { jidOf, newCustomer, SHOP, until } from './testing/shop.ts';
import { silenceLibsignal } from './whatsapp/signal/silence.ts';

async function launch(dataDir) {
  const child = spawn(process.execPath, ['../dist/main.mjs'], {
    cwd: import.meta.dirname,
    env: { DATA_DIR: dataDir },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  onTestFinished(() => child.kill('SIGKILL'));
  const [url] = String(await once(child.stdout, 'data')).match(/http\S+/);
  const call = async (path, body) => {
    const headers = { 'content-type': 'application/json' };
    return (await fetch(url + path, body && { method: 'POST', headers, body: JSON.stringify(body) })).json();
  };
  const stop = (signal) => child.kill(signal) && once(child, 'exit');
  return { call, stop, settings: await call('/settings') };
}

it('keeps pairings, sessions, queues and received messages through a SIGKILL', async () => {
  silenceLibsignal();
  const dataDir = mkdtempSync(join(tmpdir(), 'sandbox-'));
  onTestFinished(() => rmSync(dataDir, { recursive: true }));
  const customer = newCustomer();
  const answer = async ({ socket }, sandbox, text) => {
    await socket.sendMessage(jidOf(customer), { text, linkPreview: null });
    await until(async () => (await sandbox.call(`/received?number=${customer}`)).at(-1)?.text === text);
  };

  const first = await launch(dataDir);
  const { auth, qr, closed } = connect(first);
  await first.call('/pair', { qr: await qr, number: SHOP });
  expect(await closed).toBe(515);
  await answer(await logIn(first, auth), first, 'antes');
  await first.call('/disconnect', { number: SHOP });
  for (const text of ['um', 'dois']) await first.call('/send', { from: customer, to: SHOP, text });
  await first.stop('SIGKILL');

  const second = await launch(dataDir);
  expect(second.settings.WHATSAPP_ROOT_KEY).toBe(first.settings.WHATSAPP_ROOT_KEY);
  const client = await logIn(second, auth);
  await second.call('/send', { from: customer, to: SHOP, text: 'três' });
  await until(() => client.messages.length === 3);
  const texts = new Set(client.messages.map(({ message }) => message.conversation));
  expect(texts).toEqual(new Set(['um', 'dois', 'três']));
  await answer(client, second, 'depois');
  expect(await second.call(`/received?number=${customer}`)).toMatchObject([
    { text: 'antes' },
    { text: 'depois' },
  ]);
  expect(await second.stop('SIGTERM')).toEqual([0, null]);
});
