import { VERSION } from '@balcao/contracts';
import { Command } from 'commander';
import { admin } from './admin.ts';
import { backup, restore } from './backup.ts';
import { backupKey } from './backupKey.ts';
import { doctor } from './doctor.ts';
import { importChatwoot } from './moveIn/importChatwoot.ts';
import { importWhaticket } from './moveIn/importWhaticket.ts';

export const program = new Command('balcao')
  .description('Looks after an install of Balcão.')
  .version(VERSION);
for (const command of [doctor, admin, backup, backupKey, restore, importWhaticket, importChatwoot])
  program.addCommand(command);
