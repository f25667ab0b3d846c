import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { freePort } from '../../scripts/services/ports.ts';
import { root } from '../../scripts/system/paths.mjs';
import { startServices } from '../support/services.ts';
import { daemonsOf, isRunning, launcher, runCommand, statusOf, temporaryFolder } from './command.ts';

const newInstallation = async () => ({ PORT: await freePort(), DATA_DIR: temporaryFolder() });

test('npm start survives its processes, stops cleanly and recovers from being killed', async () => {
  const settings = await newInstallation();
  const { PORT, DATA_DIR } = settings;
  const first = runCommand(['npm', 'start'], settings);
  await first.says(`ready at http://localhost:${PORT}`);
  const original = daemonsOf(DATA_DIR);
  expect(Object.keys(original).sort()).toEqual(['api', 'postgres', 'redis', 'worker']);

  for (const name of ['api', 'worker']) process.kill(original[name], 'SIGKILL');
  await first.says(/api ended \(SIGKILL\)/);
  await first.says(/worker ended \(SIGKILL\)/);
  await expect.poll(() => statusOf(PORT)).toBe(200);

  const second = runCommand(launcher('start'), settings);
  await second.says('Waiting for the last start');
  const firstDaemons = Object.values(daemonsOf(DATA_DIR));
  expect(firstDaemons).toHaveLength(4);
  first.signalGroup('SIGINT');
  await first.ended;
  expect(firstDaemons.filter(isRunning)).toEqual([]);
  await second.says('ready at');

  const orphans = Object.values(daemonsOf(DATA_DIR));
  second.signalGroup('SIGKILL');
  const third = runCommand(['npm', 'start'], settings);
  await third.says('ready at');
  await expect.poll(() => orphans.filter(isRunning)).toEqual([]);

  third.child.kill('SIGTERM');
  expect(await third.ended).toBe(0);
  expect(daemonsOf(DATA_DIR)).toEqual({});
  expect(await statusOf(PORT)).toBe('no answer');

  // The command line starts the services that it needs, and names files from where npm was typed.
  const command = [process.execPath, 'scripts/launcher/cli.ts', 'backup', 'stopped.tar.gz', '--unencrypted'];
  expect(await runCommand(command, { ...settings, INIT_CWD: DATA_DIR }).ended).toBe(0);
  expect(fs.readdirSync(DATA_DIR)).toContain('stopped.tar.gz');
  expect(daemonsOf(DATA_DIR)).toEqual({});
}, 240_000);

test('given a database it runs only its own Redis, and a wrong secret stops everything', async () => {
  const services = await startServices();
  onTestFinished(services.stop);
  const settings = { ...(await newInstallation()), DATABASE_URL: services.databaseUrl };
  const first = runCommand(launcher('start'), settings);
  await first.says('ready at');
  expect(Object.keys(daemonsOf(settings.DATA_DIR)).sort()).toEqual(['api', 'redis', 'worker']);

  const beside = { ...settings, ...(await newInstallation()) };
  const withAnotherSecret = runCommand(launcher('start'), beside);
  expect(await withAnotherSecret.ended).toBe(1);
  expect(withAnotherSecret.output()).toMatch(/secret[^]*refused its settings/i);
  expect(daemonsOf(beside.DATA_DIR)).toEqual({});
  expect(await statusOf(settings.PORT)).toBe(200);
});

const nobody = { uid: 65534, gid: 65534 };
const nobodyCanRunIt =
  process.getuid?.() === 0 &&
  spawnSync(process.execPath, ['--check', path.join(root, 'scripts/boot.mjs')], nobody).status === 0;

// Run by anyone but root, the tests above have shown this already.
test.runIf(nobodyCanRunIt)('an ordinary user can start it', async () => {
  const settings = await newInstallation();
  fs.chownSync(settings.DATA_DIR, nobody.uid, nobody.gid);
  await runCommand(launcher('start'), settings, nobody).says('ready at');
  expect(await statusOf(settings.PORT)).toBe(200);
});

test('a taken port is named', async () => {
  const settings = await newInstallation();
  const server = net.createServer().listen(settings.PORT, '127.0.0.1');
  onTestFinished(() => void server.close());
  const start = runCommand(launcher('start'), settings);
  expect(await start.ended).toBe(1);
  expect(start.output()).toContain(`Port ${settings.PORT} is in use`);
});
