import net from 'node:net';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { startServices } from '../support/services.ts';

async function query(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

function ping(url) {
  const { hostname, port } = new URL(url);
  return new Promise((resolve) => {
    const socket = net.connect(Number(port), hostname).on('error', () => resolve('no answer'));
    socket.once('data', (answer) => resolve(String(answer))).end('PING\r\n');
  });
}

test('each caller gets an empty database and a Redis that it can stop and start', async () => {
  const [first, second] = await Promise.all([startServices(), startServices()]);
  onTestFinished(first.stop);
  onTestFinished(second.stop);

  await query(first.databaseUrl, 'CREATE EXTENSION unaccent; CREATE TABLE notes ()');
  expect(await query(second.databaseUrl, "SELECT to_regclass('notes') AS found")).toEqual([{ found: null }]);
  await expect(query(first.databaseUrl.replace('@', 'x@'), 'SELECT 1')).rejects.toThrow(/password/);

  await first.redis.stop();
  expect(await ping(first.redisUrl)).toBe('no answer');
  expect(await ping(second.redisUrl)).toMatch('NOAUTH');
  await first.redis.start();
  expect(await ping(first.redisUrl)).toMatch('NOAUTH');
});
