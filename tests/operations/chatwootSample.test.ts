import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { root } from '../../scripts/system/paths.mjs';
import { signIn } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { ACCOUNTS_OF_ROWS, givenChatwoot, reportOf } from './chatwoot/source.ts';

/** The tables of Chatwoot's own `db/schema.rb`, which is not ours to keep here. */
const schema = join(root, '../shared/chatwoot-sample/schema.sql');
const product = existsSync(schema) && (await startProduct());

it("moves in from a database with Chatwoot's own tables", async ({ skip }) => {
  skip(!product, 'The Chatwoot sample is not on this machine');
  const source = await givenChatwoot(product.environment, readFileSync(schema, 'utf8'));
  const report = reportOf(await source.moveIn());
  for (const line of ACCOUNTS_OF_ROWS) expect(report).toContain(line);

  const rui = await signIn(product, 'rui@example.test');
  const { id } = await rui.get('/tickets/u/11111111-1111-4111-8111-111111111111');
  const { messages } = await rui.get(`/messages/${id}`);
  expect(String((await rui.download(messages[3].mediaUrl)).body)).toBe('%PDF-1.4 ab/cd/abcd1');
});
