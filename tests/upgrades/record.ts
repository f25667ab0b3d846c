// After a build: node tests/upgrades/record.ts
// Keeps what this version stores and promises, from its demo company, in a folder of its own under releases/.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { VERSION } from '@balcao/contracts';
import { launcher, withDemo } from '../rig/withDemo.ts';
import { until } from '../support/given.ts';
import { readEverything } from './answers.ts';
import { currentOpenApi, currentSurface } from './surface.ts';

const folder = join(import.meta.dirname, 'releases', VERSION);
if (fs.existsSync(folder)) throw new Error(`${VERSION} has been recorded, and a release is never changed.`);

await withDemo(async ({ env, admin }) => {
  const openApi = currentOpenApi();
  // The answers must be those of the backup's instant, so both are taken again until nothing moves between.
  const read = async () => JSON.stringify(await readEverything(admin, openApi));
  const backup = join(env.DATA_DIR, 'backup.tar.gz');
  const answers = await until(
    async () => {
      const before = await read();
      fs.rmSync(backup, { force: true });
      execFileSync(process.execPath, [launcher('cli.ts'), 'backup', backup, '--unencrypted'], { env });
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
});
