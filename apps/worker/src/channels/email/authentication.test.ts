import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { standingOf } from './authentication.ts';

const PASS = 'dmarc=pass header.from=loja.test';

const withResults = (...results: string[]) => ({
  headerLines: [
    ...results.map((result) => ({
      key: 'authentication-results',
      line: `Authentication-Results: ${result}`,
    })),
    { key: 'from', line: 'From: ana@loja.test' },
  ],
});

const standing = (...results: string[]) =>
  standingOf(withResults(...results), 'ana@loja.test', ['mx.host.test']);

it.each([
  [
    'verified',
    ['mx.host.test;\r\n dkim=pass header.i=@loja.test;\r\n dmarc=pass (p=REJECT) header.from=loja.test'],
  ],
  ['unchecked', []],
  ['unchecked', ['mx.host.test; spf=pass smtp.mailfrom=loja.test', `mx.host.test; ${PASS}`]],
  ['unchecked', [`evilmx.host.test; ${PASS}`]],
  ['unchecked', [`spf=pass; ${PASS}`]],
  ['unchecked', ['mx.host.test; dmarc=pass header.from=other.test']],
  ['unchecked', [`mx.host.test; ${PASS}; dmarc=none header.from=loja.test`]],
  ['failed', ['mx.host.test; dmarc=fail header.from=loja.test', `mx.host.test; ${PASS}`]],
  ['failed', ['any.test; spf=fail smtp.mailfrom=loja.test']],
])('is %s with %j', (expected, results) => {
  expect(standing(...results)).toBe(expected);
});

it("reads Microsoft's header, which names no server", () => {
  const mail = withResults(
    'spf=pass (sender IP is 192.0.2.1) smtp.mailfrom=loja.test;dmarc=pass action=none header.from=loja.test;compauth=pass',
  );
  expect(standingOf(mail, 'ana@loja.test', [''])).toBe('verified');
});

it("takes no pass out of the sender's own words", async () => {
  const words = fc
    .array(fc.constantFrom(`; ${PASS} `, ';', ' ', '\\"', '\\)', '\\(', 'a'))
    .map((parts) => parts.join(''));
  await fc.assert(
    fc.property(
      words,
      (text) =>
        standing(`mx.host.test; spf=pass (of ${text}) smtp.mailfrom="${text}"@evil.test`) === 'unchecked',
    ),
    { seed: 1 },
  );
});
