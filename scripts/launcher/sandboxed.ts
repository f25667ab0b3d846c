import { freePort } from '../services/ports.ts';
import { Refusal, say } from '../system/report.mjs';
import { localUrl, waitForAnswer } from './addresses.ts';
import { built, builtApp, viteServer, watchedApp } from './plans.ts';
import { without, type Environment, type Settings } from './settings.ts';
import type { Supervisor } from './supervisor.ts';

const CHANNEL_URLS = ['WHATSAPP_URL', 'CLOUD_API_URL', 'INSTAGRAM_URL', 'MESSENGER_URL', 'TELEGRAM_URL'];

const isLoopback = (url = '') => ['127.0.0.1', 'localhost', '[::1]'].includes(URL.parse(url)?.hostname ?? '');

/** With no address the product would use the real service, so anything but a local one is refused. */
export function aimedAtSandbox(env: Environment, sandboxSettings: Environment): Environment {
  const missing = CHANNEL_URLS.find((name) => !isLoopback(sandboxSettings[name]));
  if (missing)
    throw new Refusal(`The sandbox gave no ${missing} on this machine, so nothing was started against it.`);
  const allowed = [env, sandboxSettings].flatMap((each) => each.OUTBOUND_ALLOW_HOSTS || []);
  return {
    ...without(env, /^(WHATSAPP|SMTP|MAIL|PAYMENT|PIX|EFI|ASAAS|DIALOGFLOW)_/),
    ...sandboxSettings,
    ...(allowed.length > 0 && { OUTBOUND_ALLOW_HOSTS: allowed.join(',') }),
  };
}

async function startWithHotReload(env: Environment, supervisor: Supervisor) {
  const apiPort = await freePort();
  await supervisor.keep(watchedApp('api', { ...env, PORT: `${apiPort}` }));
  await waitForAnswer(`${localUrl(apiPort)}/api/health`);
  await supervisor.keep(viteServer({ ...env, API_URL: localUrl(apiPort) }));
}

/** The demo, and development, which is the demo run from source. */
export async function startSandboxed({ mode, port, ...settings }: Settings, supervisor: Supervisor) {
  // On loopback, every visitor has the same address.
  const defaults = { SIGNUP_RATE: '1000', PUBLIC_URL: `http://localhost:${port}` };
  const ownEnv = { ...defaults, ...settings.env, SANDBOX_PORT: `${port + 1}` };
  await supervisor.keep({ ...built('sandbox', 'packages/sandbox/dist/main.mjs', ownEnv), isService: true });
  const env = aimedAtSandbox(
    ownEnv,
    JSON.parse(await waitForAnswer(`${localUrl(port + 1)}/settings`)) as Environment,
  );

  say('Preparing the demo company');
  await supervisor.keep(mode === 'dev' ? watchedApp('worker', env) : builtApp('worker', env));
  await supervisor.runOnce(built('seed', 'packages/sandbox/dist/seed.mjs', env));
  await (mode === 'dev' ? startWithHotReload(env, supervisor) : supervisor.keep(builtApp('api', env)));
  await waitForAnswer(`${localUrl(port)}/api/health`);

  console.log(`
Balcão is ready at http://localhost:${port}
The customer's phone is at http://localhost:${port + 1}

Sign in as admin@demo.test, supervisor@demo.test, manager@demo.test or agent@demo.test, with the password Demo1234.
`);
}
