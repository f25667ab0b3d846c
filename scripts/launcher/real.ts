import { localUrl, waitForAnswer } from './addresses.ts';
import { builtApp } from './plans.ts';
import type { Settings } from './settings.ts';
import type { Supervisor } from './supervisor.ts';

export async function startReal({ port, env }: Settings, supervisor: Supervisor) {
  await supervisor.keep(builtApp('worker', env));
  await supervisor.keep(builtApp('api', env));
  const url = localUrl(port, env.HOST);
  await waitForAnswer(`${url}/api/health`);
  console.log(`\nBalcão is ready at ${env.PUBLIC_URL ?? url.replace('127.0.0.1', 'localhost')}\n`);
}
