import { styleText } from 'node:util';
import { examineInstall, type Finding } from '@balcao/core/operations';
import { Command } from 'commander';
import { testNumber } from './numberTest/index.ts';
import { withCore, withoutCore } from './running.ts';

const COLOURS = { ok: 'green', warning: 'yellow', failed: 'red' } as const;
const [STATE_WIDTH, SUBJECT_WIDTH] = [9, 16];

function print({ state, subject, detail, remedy }: Finding & { subject: string }): void {
  console.log(styleText(COLOURS[state], state.padEnd(STATE_WIDTH)) + subject.padEnd(SUBJECT_WIDTH) + detail);
  if (remedy) console.log(`${' '.repeat(STATE_WIDTH + SUBJECT_WIDTH)}→ ${remedy}`);
}

async function checkInstall(): Promise<void> {
  const findings = await examineInstall(process.env);
  findings.forEach(print);
  if (findings.some(({ state }) => state === 'failed')) process.exitCode = 1;
}

/** The database is opened only once it is known to need no migration. */
async function checkNumber(idOrName: string): Promise<void> {
  const findings = await examineInstall(process.env, ['Database', 'Secret', 'Redis', 'Worker']);
  const faults = findings.filter(({ state }) => state !== 'ok');
  if (faults.length === 0) return withCore(testNumber)(idOrName);
  faults.forEach(print);
  console.error('A number can be tested only while Balcão is running.');
  process.exitCode = 1;
}

export const doctor = new Command('doctor')
  .description('check the install, and say how to mend what is wrong')
  .option('--connection <id or name>', 'test that number with a second phone instead, and print a report')
  .action(({ connection }: { connection?: string }) => {
    withoutCore();
    return connection === undefined ? checkInstall() : checkNumber(connection);
  });
