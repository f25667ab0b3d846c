import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { root } from '../../scripts/system/paths.mjs';
import { givenShop, until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { secondPhoneOf } from '../support/secondPhone.ts';
import { balcao } from '../operations/balcao.ts';

const product = await startProduct();
const shop = await givenShop(product, { name: 'Loja Centro' });
const doctor = (connection) => ['doctor', '--connection', String(connection)];

/** The built command, with somebody at its keyboard. */
async function startCommand(connection) {
  const { PATH, NODE_COMPILE_CACHE } = process.env;
  const env = { PATH, NODE_COMPILE_CACHE, ...product.environment };
  const child = spawn(process.execPath, [join(root, 'apps/api/dist/cli.mjs'), ...doctor(connection)], {
    env,
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const ended = once(child, 'close').then(([status]) => ({ status, output }));
  const says = (text) => until(() => output.includes(text));
  const [code] = await until(() => /TEST-\w+/.exec(output));
  async function answer(question, key) {
    await says(question);
    child.stdin.write(`${key}\n`);
  }
  return { child, code, says, answer, ended };
}

it('walks through every step, and ends with the report that the screen has', async () => {
  const { does } = secondPhoneOf(product, shop);
  const { code, says, answer, ended } = await startCommand('loja centro');
  await does.textIn(code);
  await answer('reply appear', 'y');
  await does.readIn();
  await answer('turn blue', 'Yes');
  await does.editIn();
  await answer('reply change', 'y');
  await does.pictureIn();
  await answer('coloured stripes', 'y');
  await says('Record and send');
  await does.voiceIn();
  await answer('three notes', 'y');

  const { status, output } = await ended;
  expect(output.match(/^passed /gm)).toHaveLength(11);
  expect(output).toContain((await shop.admin.get(`/whatsapp/${shop.line.id}/test`)).report);
  expect(status).toBe(0);
});

it('says what was seen and what to try, and still reports when it is interrupted', async () => {
  const { child, code, says, answer, ended } = await startCommand(shop.line.id);
  await secondPhoneOf(product, shop).does.textIn(code);
  await answer('reply appear', 'what');
  await answer('Type y, n, s or q', 'y');
  await says('Open the chat');
  child.kill('SIGINT');
  expect(await ended).toEqual({ status: 1, output: expect.stringMatching(/Test: stopped/) });

  const second = await startCommand(shop.line.id);
  await second.answer('send this code', 'n');
  const { status, output } = await second.ended;
  expect(output).toMatch(/It did not reach Balcão\.\n +→ Check that the code went to this number/);
  expect(output).toMatch(/^textIn +failed .* ERR_TEST_NOT_ARRIVED$/m);
  expect(status).toBe(1);
});

it('says why it cannot test', async () => {
  const run = (connection) => balcao(product.environment, doctor(connection));
  const refusal = (pattern) => ({ code: 1, output: expect.stringMatching(pattern) });
  await shop.admin.post('/whatsapp', { name: 'Nova' });
  expect(await run('Centro')).toMatchObject(
    refusal(/No connection has the id or name "Centro"[^]*Loja Centro/),
  );
  expect(await run('Nova')).toMatchObject(refusal(/Status: \w+\nTest: none[^]*Nova is not connected/));
  await product.worker.stop();
  expect(await run('Loja Centro')).toMatchObject(refusal(/Worker +None is running/));
});
