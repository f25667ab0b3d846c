import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { root } from '../../scripts/system/paths.mjs';
import { startProduct } from '../support/product.ts';
import { balcao, newDatabase } from './balcao.ts';
import { expectMovedIn } from './ticketz.ts';

/** A dump of the schema that Ticketz's own migrations make, which is not ours to keep here. */
const sample = join(root, '../shared/ticketz-sample');
const product = existsSync(sample) && (await startProduct());

it("moves in from a database made by Ticketz's own migrations", async ({ skip }) => {
  skip(!product, 'The Ticketz sample is not on this machine');
  const source = await newDatabase();
  execFileSync('psql', [
    source,
    '--quiet',
    '--set=ON_ERROR_STOP=1',
    `--file=${join(sample, 'database.sql')}`,
  ]);
  const run = await balcao(product.environment, [
    'import-whaticket',
    '--database',
    source,
    '--public',
    join(sample, 'public'),
  ]);
  expect(run).toMatchObject({ code: 0 });
  await expectMovedIn(product, '123456');
});
