import fs from 'node:fs';
import { listEndpoints } from '@balcao/contracts';
import { expect, it } from 'vitest';

it('has every call that clients of the Whaticket family make', () => {
  const promised = fs
    .readFileSync(new URL('calls.txt', import.meta.url), 'utf8')
    .trim()
    .split('\n');
  const served = listEndpoints().map(
    ({ endpoint }) => `${endpoint.method} ${endpoint.path.replace(/\{\w+\}/g, '{}')}`,
  );
  expect(promised).toHaveLength(189);
  expect(promised.filter((call) => !served.includes(call))).toEqual([]);
});
