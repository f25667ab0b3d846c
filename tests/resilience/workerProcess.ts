import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';

const MAIN = fileURLToPath(new URL('../../apps/worker/dist/main.mjs', import.meta.url));

const running = new Set();
afterAll(() => Promise.all([...running].map((worker) => worker.kill())));

/** The built worker in a process of its own, to be killed. */
export function spawnWorker(product, settings = {}) {
  const child = spawn(process.execPath, [MAIN], {
    env: { ...product.environment, ...settings },
    stdio: ['ignore', 'inherit', 'inherit'],
  });
  const exited = once(child, 'exit');
  const worker = {
    pid: child.pid,
    async kill() {
      child.kill('SIGKILL');
      await exited;
      running.delete(worker);
    },
  };
  running.add(worker);
  return worker;
}
