import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startDaemon } from '../../scripts/processes/daemon.ts';
import { stopOrphans } from '../../scripts/processes/orphans.ts';
import { isRunning, runCommand, temporaryFolder } from './command.ts';

test('orphans are stopped, the product first, and no process is known by its id alone', async () => {
  const [marks, copy] = [temporaryFolder(), temporaryFolder()];
  const order: string[] = [];
  const daemons = ['service', 'product'].map((name) => {
    const daemon = startDaemon(
      { name, command: 'sleep', args: ['60'], isService: name === 'service' },
      marks,
    );
    onTestFinished(() => daemon.stop());
    return daemon.ended.then(() => order.push(name));
  });
  const pids = fs.readdirSync(marks).map((name) => Number.parseInt(name));
  const bystander = runCommand(['sleep', '60'], {}).child.pid;
  fs.writeFileSync(path.join(marks, `${bystander}-0123456789abcdef`), '{}');
  fs.cpSync(marks, copy, { recursive: true });

  await stopOrphans(copy);
  expect(pids.filter(isRunning)).toHaveLength(2);
  await stopOrphans(marks);
  await Promise.all(daemons);
  expect(order).toEqual(['product', 'service']);
  expect(isRunning(bystander)).toBe(true);
});

test('a lock has one holder at a time, and ends with a holder that never releases it', async () => {
  const folder = temporaryFolder();
  const holdAndExit = `
    import fs from 'node:fs';
    import { takeLock } from './scripts/system/lock.mjs';
    await takeLock(process.env.FOLDER + '/lock', () => {});
    fs.appendFileSync(process.env.FOLDER + '/log', '(');
    setTimeout(() => fs.appendFileSync(process.env.FOLDER + '/log', ')'), 100);`;
  const contend = () =>
    runCommand([process.execPath, '--input-type=module', '-e', holdAndExit], { FOLDER: folder });
  await Promise.all(Array.from({ length: 4 }, () => contend().ended));
  expect(fs.readFileSync(path.join(folder, 'log'), 'utf8')).toBe('()()()()');
});
