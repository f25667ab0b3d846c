import fs from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { startProduct } from '../support/product.ts';
import { balcao, newInstall, scratch } from './balcao.ts';

const { environment } = await startProduct({ withWorker: false });

it('encrypts from the first backup, and fails until the operator has kept the key', async () => {
  const first = join(scratch, 'first.tar.gz');
  expect(await balcao(environment, ['backup', first])).toMatchObject({
    code: 1,
    output: expect.stringContaining('balcao backup-key'),
  });
  expect(fs.readFileSync(first).subarray(0, 21).toString()).toBe('age-encryption.org/v1');

  const { stdout: shown } = await balcao(environment, ['backup-key']);
  const [key] = /AGE-SECRET-KEY-\w+/.exec(shown);
  const confirm = (text) => balcao(environment, ['backup-key', '--confirm'], Buffer.from(text));
  expect(await confirm(key.slice(0, -1))).toMatchObject({
    code: 1,
    output: expect.stringContaining('mistyped'),
  });
  expect(await confirm(shown)).toMatchObject({ code: 0 });
  expect(fs.readdirSync(environment.DATA_DIR).filter((name) => name.startsWith('backup'))).toEqual([
    'backup-recipient',
  ]);

  const [target, keyFile] = [await newInstall(environment), join(scratch, 'key.txt')];
  const restore = (...more) => balcao(target, ['restore', first, ...more]);
  expect((await restore()).output).toContain('Give its key');
  fs.writeFileSync(keyFile, (await balcao(target, ['backup-key'])).stdout);
  expect((await restore('--key', keyFile)).output).toContain('made with another key');
  fs.writeFileSync(keyFile, shown);
  expect(await restore('--key', keyFile)).toMatchObject({ code: 0 });
  const recipientOf = ({ DATA_DIR }) => fs.readFileSync(join(DATA_DIR, 'backup-recipient'), 'utf8');
  expect(recipientOf(target)).toBe(recipientOf(environment));
});
