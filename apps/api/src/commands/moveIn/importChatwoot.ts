import { chatwoot } from '@balcao/core/operations';
import { withCore } from '../running.ts';
import { importCommand, runImport, type ImportOptions } from './importCommand.ts';

const NEXT_STEPS = 'Every connection is disconnected: the report says, under inboxes, what each one needs.';

const run = (options: ImportOptions & { storage?: string }) =>
  runImport(chatwoot, { ...options, folder: options.storage }, NEXT_STEPS);

export const importChatwoot = importCommand(chatwoot)
  .description('bring in an install of Chatwoot, or go on where that was cut off')
  .action(withCore(run));
