import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll } from 'vitest';

/** A site on loopback. A page is its HTML, or `[status, headers, body]`. */
export async function startSite() {
  const site = { pages: {}, asked: [] as string[], host: '' };
  const server = createServer(({ url = '' }, response) => {
    site.asked.push(url);
    const page = site.pages[url] ?? [404];
    const [status, headers, body] = Array.isArray(page) ? page : [200, {}, page];
    response.writeHead(status, { 'content-type': 'text/html', ...headers }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  afterAll(() => server.close().closeAllConnections());
  site.host = `127.0.0.1:${server.address().port}`;
  return site;
}
