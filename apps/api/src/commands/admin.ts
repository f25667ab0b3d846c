import { emailAddress, formName } from '@balcao/contracts';
import { allowPasswordsByCommand, createAdministratorByCommand, resetPasswordByCommand } from '@balcao/core';
import { Command, InvalidArgumentError } from 'commander';
import { z } from 'zod';
import { withCore } from './running.ts';

const readAs =
  <Value>(schema: z.ZodType<Value>, expected: string) =>
  (typed: string): Value => {
    const { data } = schema.safeParse(typed);
    if (data === undefined) throw new InvalidArgumentError(`Expected ${expected}.`);
    return data;
  };

async function create(email: string, options: { name: string; company?: number; super?: boolean }) {
  const { user, password } = await createAdministratorByCommand({
    email,
    name: options.name,
    companyId: options.company,
    isSuper: Boolean(options.super),
  });
  console.log(`Created ${user.email}, with the password ${password}`);
}

async function resetPassword(email: string, { turnOffTwoStep = false }): Promise<void> {
  const reset = await resetPasswordByCommand(email, { dropTwoStep: turnOffTwoStep });
  if (!reset) throw new Error(`No user has the e-mail ${email}.`);
  const { user, password } = reset;
  console.log(`The password of ${user.email} is now ${password}`);
  if (user.hasTwoStep) console.log('Two-step sign-in is still on. --turn-off-two-step turns it off.');
  if (!user.active) console.log('The account is disabled. An administrator must enable it.');
}

async function allowPasswords(email: string): Promise<void> {
  if (!(await allowPasswordsByCommand(email))) throw new Error(`No user has the e-mail ${email}.`);
  console.log(`The company of ${email} no longer requires single sign-on.`);
}

export const admin = new Command('admin').description('create an administrator, or let one back in');

admin
  .command('create')
  .description('create an administrator, and print their password')
  .argument('<email>', 'their e-mail', readAs(emailAddress, 'an e-mail address'))
  .option('--name <name>', 'their name', readAs(formName, '2 to 50 characters'), 'Admin')
  .option(
    '--company <id>',
    'their company, where there are several',
    readAs(z.coerce.number().int().positive(), "a company's id"),
  )
  .option('--super', 'let them manage companies and plans too, as the first administrator does')
  .action(withCore(create));

admin
  .command('reset-password <email>')
  .description('give a user a new password, print it, and end their sessions')
  .option('--turn-off-two-step', 'also turn their two-step sign-in off')
  .action(withCore(resetPassword));

admin
  .command('allow-passwords <email>')
  .description("stop requiring single sign-on in that user's company")
  .action(withCore(allowPasswords));
