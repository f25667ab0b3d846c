import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { aimedAtSandbox } from '../../scripts/launcher/sandboxed.ts';
import { readSettings } from '../../scripts/launcher/settings.ts';
import { freePort } from '../../scripts/services/ports.ts';
import { callerOf } from '../support/caller.ts';
import { daemonsOf, launcher, runCommand, statusOf, temporaryFolder } from './command.ts';

test('the demo starts with its accounts and its phone, and its data is never taken for real', async () => {
  const settings = { PORT: await freePort(), DATA_DIR: temporaryFolder() };
  const demo = runCommand(launcher('demo'), settings);
  await demo.says(/admin@demo.test.*Demo1234/);
  const signIn = async (password) => {
    const visitor = callerOf(`http://127.0.0.1:${settings.PORT}`);
    return visitor.outcome('POST', '/auth/login', { email: 'admin@demo.test', password });
  };
  expect(await signIn('Demo1234')).toBe('200');

  const reset = runCommand(
    [process.execPath, 'scripts/launcher/cli.ts', 'admin', 'reset-password', 'admin@demo.test'],
    settings,
  );
  expect(await reset.ended).toBe(0);
  expect(await signIn(/is now (\S+)/.exec(reset.output())[1])).toBe('200');
  expect(await statusOf(settings.PORT + 1, '/')).toBe(200);

  const real = runCommand(launcher('start'), settings);
  expect(await real.ended).toBe(1);
  expect(real.output()).toContain('holds demo data');

  demo.signalGroup('SIGTERM');
  expect(await demo.ended).toBe(0);
  expect(daemonsOf(settings.DATA_DIR)).toEqual({});
});

test('the demo is aimed at the sandbox or not started', () => {
  const sandbox = {
    WHATSAPP_URL: 'ws://127.0.0.1:3001/ws/chat',
    CLOUD_API_URL: 'http://127.0.0.1:3001/graph',
    INSTAGRAM_URL: 'http://127.0.0.1:3001/instagram',
    MESSENGER_URL: 'http://127.0.0.1:3001/messenger',
    TELEGRAM_URL: 'http://127.0.0.1:3001/telegram',
  };
  const elsewhere = { WHATSAPP_URL: 'wss://elsewhere.invalid', WHATSAPP_ROOT_KEY: 'ab' };
  expect(aimedAtSandbox(elsewhere, sandbox)).toEqual(sandbox);
  const allowing = (OUTBOUND_ALLOW_HOSTS) => ({ ...sandbox, OUTBOUND_ALLOW_HOSTS });
  expect(aimedAtSandbox(allowing('n8n'), allowing('127.0.0.1:9'))).toEqual(allowing('n8n,127.0.0.1:9'));
  expect(() => aimedAtSandbox(sandbox, {})).toThrow('WHATSAPP_URL');
  expect(() => aimedAtSandbox(sandbox, elsewhere)).toThrow('WHATSAPP_URL');
  expect(() => aimedAtSandbox({}, { ...sandbox, CLOUD_API_URL: undefined })).toThrow('CLOUD_API_URL');
});

test('.env fills in for the shell, but never leads the demo to the real data', () => {
  const folder = temporaryFolder();
  fs.writeFileSync(
    path.join(folder, '.env'),
    'PORT=4000\nHOST=::\nDATA_DIR=real\nDATABASE_URL=real\nLOG_LEVEL=warn',
  );
  const shell = { PORT: '', LOG_LEVEL: 'debug' };
  const shared = { PORT: '4000', LOG_LEVEL: 'debug' };

  expect(readSettings('start', shell, folder).env).toEqual({
    ...shared,
    HOST: '::',
    DATA_DIR: path.join(folder, 'real'),
    DATABASE_URL: 'real',
  });
  expect(readSettings('demo', shell, folder).env).toEqual({
    ...shared,
    HOST: '127.0.0.1',
    DATA_DIR: path.join(folder, '.data-demo'),
  });
  expect(() => readSettings('start', { PORT: 'http' }, folder)).toThrow('PORT must be a number');
});
