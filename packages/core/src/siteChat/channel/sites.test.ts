import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { isAmongSites, readSite, sourcesOf } from './sites.ts';

it.each([
  ['loja.com.br', 'loja.com.br'],
  [' HTTPS://www.Loja.com.br/motos?a=1 ', 'loja.com.br'],
  ['*.loja.com.br', '*.loja.com.br'],
  ['http://localhost:8080/', 'localhost:8080'],
  ['ação.com', 'xn--ao-siap.com'],
])('reads %s', (typed, site) => {
  expect(readSite(typed)).toBe(site);
});

it.each(['*', '*.com', 'loja', 'ana@loja.com', "loja.com;script-src'", ''])('refuses "%s"', (typed) => {
  expect(() => readSite(typed)).toThrow('ERR_SITE_ADDRESS');
});

it('allows a site with or without www, and no look-alike', () => {
  const hosts = [
    'loja.com',
    'www.loja.com',
    'a.b.rede.com',
    'rede.com',
    'app.loja.com',
    'xloja.com',
    'xrede.com',
    'loja.com:81',
  ];
  expect(hosts.filter((host) => isAmongSites(host, ['loja.com', '*.rede.com']))).toEqual(hosts.slice(0, 4));
});

it('puts nothing but hosts in the header', async () => {
  const piece = fc.constantFrom(
    'a',
    '.com',
    '*',
    '*.',
    ';',
    ' ',
    "'",
    '\n',
    ':',
    '80',
    '/',
    '%3B',
    'https://',
    ',',
  );
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: piece, maxLength: 6 }), async (typed) => {
      const sites = await Promise.try(readSite, typed).then(
        (site) => [site],
        () => [],
      );
      for (const source of sourcesOf(sites)) expect(source).toMatch(/^https?:\/\/(\*\.)?[a-z\d.-]+(:\d+)?$/);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
