import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import type { MediaFile } from '../state/records.ts';
import type { World } from '../state/world.ts';

const TEN_YEARS_MS = 10 * 365 * 86_400_000;

/** Baileys speaks only https to a media host, so the product must trust this one's certificate. */
export async function startMediaHost(world: World) {
  const { key, cert } = world.certificates.get('media') ?? (await createCertificate(world));
  async function listen() {
    const server = createServer({ key, cert }, (request, response) => {
      answer(world, request, response).catch(() => response.destroy());
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    return { server, host: `127.0.0.1:${(server.address() as AddressInfo).port}` };
  }
  const hosts = await Promise.all([listen(), listen()]);
  [world.mediaHost, world.fallbackMediaHost] = [hosts[0].host, hosts[1].host];
  return {
    certificate: cert,
    close: () => hosts.forEach(({ server }) => server.close().closeAllConnections()),
  };
}

async function createCertificate(world: World) {
  const { generate } = await import('selfsigned');
  const { private: key, cert } = await generate(
    [{ name: 'commonName', value: `Sandbox ${world.rootKey.slice(0, 16)}` }],
    {
      keyType: 'ec',
      algorithm: 'sha256',
      notAfterDate: new Date(Date.now() + TEN_YEARS_MS),
      extensions: [{ name: 'subjectAltName', altNames: [{ type: 7, ip: '127.0.0.1' }] }],
    },
  );
  await world.store.transaction(() => world.certificates.set('media', { key, cert }));
  return { key, cert };
}

export function keepFile(world: World, file: MediaFile) {
  const directPath = `/v/${randomBytes(12).toString('hex')}`;
  world.files.set(directPath, file);
  return { directPath, url: `https://${world.mediaHost}${directPath}` };
}

async function answer(world: World, request: IncomingMessage, response: ServerResponse) {
  if (request.method === 'POST') {
    const bytes = await buffer(request);
    const { directPath, url } = await world.store.transaction(() => keepFile(world, { bytes }));
    return void response.end(JSON.stringify({ url, direct_path: directPath }));
  }
  const file = world.files.get(request.url?.split('?')[0] ?? '');
  const fault = file ? file.parties?.map((number) => world.faults.get(number)?.media).find(Boolean) : 404;
  if (!file || typeof fault === 'number') return void response.writeHead(Number(fault)).end();
  if (fault === 'firstHost' && request.headers.host === world.mediaHost) return void response.destroy();
  response.writeHead(200, { 'Content-Length': file.bytes.length });
  if (fault === 'cut')
    response.write(file.bytes.subarray(0, file.bytes.length / 2), () => response.destroy());
  else response.end(fault === 'corrupt' ? file.bytes.with(0, ~(file.bytes[0] ?? 0)) : file.bytes);
}
