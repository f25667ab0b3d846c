import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { expect, it, onTestFinished } from 'vitest';
import { z } from 'zod';
import { config, readConfig } from '../runtime/index.ts';
import { fetchJson, guardedFetch } from './index.ts';

const allow = (OUTBOUND_ALLOW_HOSTS: string) =>
  config.fill(
    readConfig({ DATABASE_URL: 'postgres://unused', REDIS_URL: 'redis://unused', OUTBOUND_ALLOW_HOSTS }),
  );

async function serve(answer) {
  const server = createServer(answer);
  const reached = [];
  server.on('connection', () => reached.push(true));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  const { port } = server.address();
  return { port, host: `127.0.0.1:${port}`, url: `http://127.0.0.1:${port}`, reached, close };
}

const failureOf = (call) =>
  call.then(
    () => 'none',
    ({ code }) => code,
  );

it("refuses a user's private address, by number, by name and after a redirect, unless it is allowed", async () => {
  const inner = await serve((_request, response) => response.end('dentro'));
  const outer = await serve((request, response) =>
    response.writeHead(302, { location: request.url.slice(1) }).end(),
  );
  allow(outer.host);
  for (const host of ['127.0.0.1', 'localhost', '[::ffff:127.0.0.1]', '2130706433']) {
    const url = `http://${host}:${inner.port}`;
    expect(await failureOf(guardedFetch()(url))).toBe('ERR_OUTSIDE_PRIVATE');
    expect(await failureOf(guardedFetch()(`${outer.url}/${url}`))).toBe('ERR_OUTSIDE_PRIVATE');
  }
  expect(inner.reached).toEqual([]);

  expect(await (await guardedFetch({ trusted: true })(inner.url)).text()).toBe('dentro');
  allow('127.0.0.1');
  expect(await (await guardedFetch()(`${outer.url}/${inner.url}`)).text()).toBe('dentro');
});

it('names the cause of each failure', async () => {
  allow('127.0.0.1');
  const answers = {
    '/stalls': (response) => response.write('{'),
    '/swells': (response) =>
      response.setHeader('content-encoding', 'gzip').end(gzipSync(Buffer.alloc(2 ** 20))),
    '/babbles': (response) => response.end('<html>'),
    '/refuses': (response) => response.writeHead(429).end('"Devagar"'),
    '/circles': (response) => response.writeHead(302, { location: '/circles' }).end(),
  };
  const { url, close } = await serve((request, response) => answers[request.url](response));
  const call = (path, options = {}) => fetchJson(url + path, z.object({}), options);

  expect(await failureOf(call('/stalls', { timeLimit: 200 }))).toBe('ERR_OUTSIDE_TIMEOUT');
  expect(await failureOf(call('/swells', { maxBytes: 10_000 }))).toBe('ERR_OUTSIDE_TOO_LARGE');
  expect(await failureOf(call('/babbles'))).toBe('ERR_OUTSIDE_NONSENSE');
  await expect(call('/refuses', { reason: z.string() })).rejects.toThrow('HTTP 429: Devagar');
  await expect(guardedFetch()(`${url}/circles`)).rejects.toThrow('redirect count exceeded');
  for (const address of ['data:,a', 'nada', url.replace('//', '//ana:segredo@')]) {
    expect(await failureOf(guardedFetch()(address))).toBe('ERR_OUTSIDE_ADDRESS');
  }
  close();
  await expect(call('/babbles')).rejects.toThrow('ECONNREFUSED');
});

it('sends a form, and stops when its caller does', async () => {
  allow('127.0.0.1');
  const { url } = await serve(async (request, response) => response.end(await text(request)));
  const body = new FormData();
  body.set('file', new File(['olá'], 'voz.ogg'));
  const echo = await guardedFetch()(url, { method: 'POST', body });
  expect(await echo.text()).toMatch(/filename="voz.ogg".*olá/s);
  await expect(guardedFetch()(url, { signal: AbortSignal.abort() })).rejects.toMatchObject({
    name: 'AbortError',
  });
});
