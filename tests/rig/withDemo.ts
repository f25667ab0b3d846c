import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import { join } from 'node:path';
import { freePort } from '../../scripts/services/ports.ts';
import { root } from '../../scripts/system/paths.mjs';
import { signIn, until } from '../support/given.ts';

export const DEMO_ADMIN = { email: 'admin@demo.test', password: 'Demo1234' };

export const launcher = (name: string, checkout = root) => join(checkout, 'scripts/launcher', name);

/** Runs `work` on the demo of a built checkout, once its number is connected. The data folder stays. */
export async function runDemo({ dataDir, checkout = root }, work) {
  const PORT = await freePort();
  const env = { ...process.env, PORT, DATA_DIR: dataDir };
  const demo = spawn(process.execPath, [launcher('main.ts', checkout), 'demo'], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  let output = '';
  demo.stdout.on('data', (text) => (output += text));
  try {
    await until(() => output.includes(DEMO_ADMIN.password), { timeout: 300_000 });
    const url = `http://127.0.0.1:${PORT}`;
    const admin = await signIn({ url }, DEMO_ADMIN.email, DEMO_ADMIN.password);
    await until(async () => (await admin.get('/whatsapp')).some(({ status }) => status === 'CONNECTED'));
    return await work({ url, phoneUrl: `http://127.0.0.1:${PORT + 1}`, env, admin });
  } finally {
    demo.kill();
    await once(demo, 'exit');
  }
}

/** The same on a new demo, which is then removed. */
export async function withDemo(work) {
  const dataDir = fs.mkdtempSync(join(os.tmpdir(), 'balcao-demo-'));
  await runDemo({ dataDir }, work).finally(() => fs.rmSync(dataDir, { recursive: true }));
}
