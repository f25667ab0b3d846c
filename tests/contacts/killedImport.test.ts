import { readFileSync } from 'node:fs';
import { query, sql, transaction } from '@balcao/core';
import { expect, it } from 'vitest';
import { spawnWorker } from '../resilience/workerProcess.ts';
import { givenCompany, until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { importSheet, longCsv, reportOf, upload } from './sheets.ts';

const product = await startProduct({ withWorker: false });

it('goes on from where a killed worker stopped, and counts each row once', async () => {
  const { admin } = await givenCompany(product);
  const ear = await admin.listen();
  const { id: contactId } = await admin.post('/contacts', { name: 'No meio', number: '5531970002501' });
  const { body: started } = await upload(admin, longCsv(5000));
  expect(started).toMatchObject({ status: 'running', total: null });
  expect(await admin.get('/imports')).toMatchObject([{ id: started.id }]);

  // The lock holds the import in its third batch.
  await transaction(async () => {
    await query(sql`SELECT FROM contacts WHERE id = ${contactId} FOR UPDATE`);
    const worker = spawnWorker(product);
    await until(async () => (await query(sql`SELECT 1`)) && ear.of('import').at(-1)?.import.handled === 2000);
    await worker.kill();
  });
  expect(await admin.get(`/imports/${started.id}`)).toMatchObject({
    status: 'running',
    total: 5000,
    handled: 2000,
  });

  const successor = spawnWorker(product);
  expect(await reportOf(admin, started)).toMatchObject({
    status: 'done',
    added: 4999,
    updated: 1,
    unchanged: 0,
  });
  expect(await admin.get('/contacts')).toMatchObject({ count: 5000 });
  await successor.kill();
});

it.runIf(process.platform === 'linux')(
  'imports under a small heap, with a young space that fits it',
  async () => {
    const worker = spawnWorker(product, { NODE_OPTIONS: '--max-old-space-size=192' });
    const { admin } = await givenCompany(product);
    expect(await importSheet(admin, longCsv(3))).toMatchObject({ status: 'done', added: 3 });
    expect(readFileSync(`/proc/${worker.pid}/cmdline`, 'utf8')).toContain('--max-semi-space-size=16');
  },
);
