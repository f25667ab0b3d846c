// After a build: node tests/upgrades/record.ts
// Keeps what this version stores and promises, from its demo company, in a folder of its own under releases/.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { VERSION } from '@balcao/contracts';
import { freePort } from '../../scripts/services/ports.ts';
import { root } from '../../scripts/system/paths.mjs';
import { signIn, until } from '../support/given.ts';
import { readEverything } from './answers.ts';
import { currentOpenApi, currentSurface } from './surface.ts';

const folder = join(import.meta.dirname, 'releases', VERSION);
if (fs.existsSync(folder)) throw new Error(`${VERSION} has been recorded, and a release is never changed.`);

const PORT = await freePort();
const env = { ...process.env, PORT, DATA_DIR: fs.mkdtempSync(join(os.tmpdir(), 'balcao-release-')) };
const launcher = (name: string) => join(root, 'scripts/launcher', name);
const demo = spawn(process.execPath, [launcher('main.ts'), 'demo'], {
  env,
  stdio: ['ignore', 'pipe', 'inherit'],
});
let output = '';
demo.stdout.on('data', (text) => (output += text));
try {
  await until(() => output.includes('Demo1234'), { timeout: 300_000 });
  const admin = await signIn({ url: `http://127.0.0.1:${PORT}` }, 'admin@demo.test', 'Demo1234');
  await until(async () => (await admin.get('/whatsapp')).some(({ status }) => status === 'CONNECTED'));
  const openApi = currentOpenApi();
  // The answers must be those of the backup's instant, so both are taken again until nothing moves between.
  const read = async () => JSON.stringify(await readEverything(admin, openApi));
  const backup = join(env.DATA_DIR, 'backup.tar.gz');
  const answers = await until(
    async () => {
      const before = await read();
      fs.rmSync(backup, { force: true });
      execFileSync(process.execPath, [launcher('cli.ts'), 'backup', backup], { env });
      return before === (await read()) && before;
    },
    { timeout: 120_000 },
  );
  const save = (name: string, bytes) => fs.writeFileSync(join(folder, name), bytes);
  fs.mkdirSync(folder, { recursive: true });
  save('backup.tar.gz', fs.readFileSync(backup));
  save('answers.json.gz', gzipSync(`{"at":"${new Date().toISOString()}","answers":${answers}}`));
  save('openapi.json', JSON.stringify(openApi));
  save('surface.json', JSON.stringify(currentSurface()));
} finally {
  demo.kill();
  await once(demo, 'exit');
  fs.rmSync(env.DATA_DIR, { recursive: true });
}
