import { styleText } from 'node:util';
import { examineInstall } from '@balcao/core/operations';
import { Command } from 'commander';
import { withoutCore } from './running.ts';

const COLOURS = { ok: 'green', warning: 'yellow', failed: 'red' } as const;
const [STATE_WIDTH, SUBJECT_WIDTH] = [9, 16];

export const doctor = new Command('doctor')
  .description('check the install, and say how to mend what is wrong')
  .action(async () => {
    withoutCore();
    for (const { state, subject, detail, remedy } of await examineInstall(process.env)) {
      console.log(
        styleText(COLOURS[state], state.padEnd(STATE_WIDTH)) + subject.padEnd(SUBJECT_WIDTH) + detail,
      );
      if (remedy) console.log(`${' '.repeat(STATE_WIDTH + SUBJECT_WIDTH)}→ ${remedy}`);
      if (state === 'failed') process.exitCode = 1;
    }
  });
