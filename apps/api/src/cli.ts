#!/usr/bin/env node
import { VERSION } from '@balcao/contracts';
import { openCore, recordDeed, resetPasswordByCommand, systemOf } from '@balcao/core';
import { Command } from 'commander';

async function resetPassword(email: string, { turnOffTwoStep = false }): Promise<void> {
  const reset = await resetPasswordByCommand(email, { dropTwoStep: turnOffTwoStep });
  if (!reset) throw new Error(`No user has the e-mail ${email}.`);
  const { user, password } = reset;
  await recordDeed(systemOf(user), { kind: 'change', action: 'command.resetPassword', subject: user.name });
  console.log(`The password of ${user.email} is now ${password}`);
  if (user.hasTwoStep) console.log('Two-step sign-in is still on. --turn-off-two-step turns it off.');
  if (!user.active) console.log('The account is disabled. An administrator must enable it.');
}

const withCore =
  <Arguments extends unknown[]>(action: (...given: Arguments) => Promise<void>) =>
  async (...given: Arguments): Promise<void> => {
    const core = await openCore({ LOG_LEVEL: 'error', ...process.env });
    await action(...given).finally(() => core.stop());
  };

const program = new Command('balcao').description('Looks after an install of Balcão.').version(VERSION);

program
  .command('admin')
  .description('look after accounts')
  .command('reset-password <email>')
  .description('give a user a new password, print it, and end their sessions')
  .option('--turn-off-two-step', 'also turn their two-step sign-in off')
  .action(withCore(resetPassword));

await program.parseAsync().catch((error: Error) => program.error(error.message));
