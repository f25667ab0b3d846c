import fs from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, it, onTestFinished } from 'vitest';
import { ask, balcao, newDatabase, scratch } from '../operations/balcao.ts';
import { signIn } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { answerTo } from './answers.ts';
import { openApiBreaks, surfaceBreaks } from './breaks.ts';
import { currentOpenApi, currentSurface } from './surface.ts';

const RELEASES = join(import.meta.dirname, 'releases');
const versions = fs.readdirSync(RELEASES);
const fileOf = (version, name) => join(RELEASES, version, name);
const read = (version, name) => JSON.parse(fs.readFileSync(fileOf(version, name), 'utf8'));

/** A later version may list more settings, as it may give more fields. */
const withSettingsByKey = (answer) =>
  JSON.parse(JSON.stringify(answer), (_name, list) =>
    Array.isArray(list) && list[0]?.key ? Object.fromEntries(list.map((item) => [item.key, item])) : list,
  );

it.each(versions)('opens, whole, what %s stored', async (version) => {
  const settings = { DATABASE_URL: await newDatabase(), DATA_DIR: fs.mkdtempSync(join(scratch, 'data-')) };
  const restored = await balcao({ ...settings, REDIS_URL: 'redis://unused' }, [
    'restore',
    fileOf(version, 'backup.tar.gz'),
  ]);
  expect(restored).toMatchObject({ code: 0 });

  const product = await startProduct({ settings, withWorker: false, onEnd: onTestFinished });
  const { at, answers } = JSON.parse(gunzipSync(fs.readFileSync(fileOf(version, 'answers.json.gz'))));
  product.clock.advance(Date.parse(at) - Date.now());
  const admin = await signIn(product, 'admin@demo.test', 'Demo1234');
  expect(await ask(settings.DATABASE_URL, 'SELECT id FROM tickets WHERE identity_id IS NULL')).toEqual([]);
  expect(Object.keys(answers).length).toBeGreaterThan(100);
  for (const [path, answer] of Object.entries(answers))
    expect
      .soft({ path, answer: withSettingsByKey(await answerTo(admin, path)) })
      .toMatchObject({ path, answer: withSettingsByKey(answer) });
});

it.each(versions)('keeps every route, field, event, command and setting of %s', (version) => {
  expect(openApiBreaks(read(version, 'openapi.json'), currentOpenApi())).toEqual([]);
  expect(surfaceBreaks(read(version, 'surface.json'), currentSurface())).toEqual([]);
});

it('would notice a break of each kind', () => {
  const [before, after] = [currentOpenApi(), currentOpenApi()];
  const { Ticket } = after.components.schemas;
  delete after.paths['/tickets/counts'];
  delete Ticket.properties.protocol;
  Ticket.properties.unreadMessages = { type: 'string' };
  const { schema: login } = after.paths['/auth/login'].post.requestBody.content['application/json'];
  login.required.push('captcha');
  login.properties.password.maxLength = 4;
  expect(openApiBreaks(before, after)).toEqual(
    expect.arrayContaining([
      'GET /tickets/counts is gone',
      'PUT /tickets/{id} response.application/json.protocol is gone',
      'PUT /tickets/{id} response.application/json.unreadMessages is no longer integer',
      'POST /auth/login request.application/json.captcha is now required',
      'POST /auth/login request.application/json.password has a tighter maxLength',
    ]),
  );

  const surface = read(versions[0], 'surface.json');
  const { tag: _tag, ...events } = surface.events;
  const command = surface.names.command.filter((name) => name !== 'admin create --super');
  expect(surfaceBreaks(surface, { events, names: { ...surface.names, command } })).toEqual([
    'event tag is gone',
    'command admin create --super is gone',
  ]);
});
