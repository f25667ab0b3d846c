import { expect, it } from 'vitest';
import { readConfig } from './config.ts';
import { standInsInUse } from './standInVariables.ts';

it.each([
  [{}, []],
  [{ CLOUD_API_URL: 'https://graph.facebook.com/v27.0' }, []],
  [{ CLOUD_API_URL: 'http://127.0.0.1:3001/graph/v26.0' }, ['CLOUD_API_URL']],
  [
    { WHATSAPP_URL: 'ws://127.0.0.1:3001', WHATSAPP_ROOT_KEY: 'a'.repeat(64) },
    ['WHATSAPP_URL', 'WHATSAPP_ROOT_KEY'],
  ],
])('finds in %j the stand-ins %j', (given, names) => {
  expect(
    standInsInUse(readConfig({ DATABASE_URL: 'postgres://db', REDIS_URL: 'redis://cache', ...given })),
  ).toEqual(names);
});
