#!/usr/bin/env node
import { VERSION } from '@balcao/contracts';
import { Command } from 'commander';
import { admin } from './commands/admin.ts';
import { backup, restore } from './commands/backup.ts';
import { doctor } from './commands/doctor.ts';
import { importWhaticket } from './commands/importWhaticket.ts';

const program = new Command('balcao').description('Looks after an install of Balcão.').version(VERSION);
for (const command of [doctor, admin, backup, restore, importWhaticket]) program.addCommand(command);

await program.parseAsync().catch((error: Error) => program.error(error.message));
