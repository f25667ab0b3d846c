import { randomBytes } from 'node:crypto';
import type { DaemonPlan } from '../processes/daemon.ts';
import { programs } from '../toolchain/programs.mjs';
import { provide } from '../toolchain/provide.mjs';
import { freePort } from './ports.ts';

/** A Redis that writes nothing to disk: emptying it loses nothing. */
export async function prepareRedis(folder: string): Promise<{ url: string; plan: DaemonPlan }> {
  const command = await provide(programs.redis);
  const port = await freePort();
  const password = randomBytes(24).toString('hex');
  return {
    url: `redis://:${password}@127.0.0.1:${port}`,
    plan: {
      name: 'redis',
      command,
      args: ['-'],
      options: { cwd: folder, env: { ...process.env, LC_ALL: 'C' } },
      input: ['bind 127.0.0.1', `port ${port}`, `requirepass ${password}`, 'save ""', ''].join('\n'),
      readyLine: /Ready to accept connections/,
      isService: true,
    },
  };
}
