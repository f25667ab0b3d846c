import fs from 'node:fs';
import { join } from 'node:path';
import { hashPassword } from '@balcao/core';
import { expect, it } from 'vitest';
import { PASSWORD } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { ask, balcao, newDatabase, scratch } from './balcao.ts';
import { expectMovedIn } from './ticketz.ts';

const product = await startProduct();
const source = await newDatabase();
for (const name of ['schema', 'ticketz'])
  await ask(source, fs.readFileSync(new URL(`whaticket/${name}.sql`, import.meta.url), 'utf8'));
await ask(source, 'UPDATE "Users" SET "passwordHash" = $1', [await hashPassword(PASSWORD)]);
fs.writeFileSync(join(scratch, 'tabela.pdf'), '%PDF-1.4');

const moveIn = async (...more) =>
  (
    await balcao(product.environment, [
      'import-whaticket',
      '--database',
      source,
      '--public',
      scratch,
      ...more,
    ])
  ).output;

it("takes the operator's word for the scale of ratings", async () => {
  expect(await moveIn('--dry-run', '--rating-scale', '10')).toContain(
    'its score was 3 of 10, and is now 1 of 3',
  );
});

it('brings what Ticketz adds, works out first replies, and reports each value that it cannot read', async () => {
  const report = await moveIn();
  for (const line of ['its hours cannot be read', 'its score was 3 of 5']) expect(report).toContain(line);
  const dona = await expectMovedIn(product, PASSWORD);
  expect((await dona.get('/queue-options?queueId=1'))[1].mediaName).toBe('Tabela.pdf');
  expect((await dona.get('/dashboard?date_from=2026-06-01&date_to=2026-06-02')).counters).toMatchObject({
    firstReplyMedian: 7 * 60,
  });
});
