import { whaticket } from '@balcao/core/operations';
import { Option } from 'commander';
import { withCore } from '../running.ts';
import { importCommand, runImport, type ImportOptions } from './importCommand.ts';

const NEXT_STEPS =
  'Scan a new QR code for each number. Schedules and campaigns that were still to go are paused.';

const run = ({ ratingScale, ...options }: ImportOptions & { public?: string; ratingScale?: string }) =>
  runImport(
    whaticket(ratingScale === undefined ? undefined : Number(ratingScale)),
    { ...options, folder: options.public },
    NEXT_STEPS,
  );

export const importWhaticket = importCommand(whaticket())
  .description('bring in an install of Whaticket or one of its forks, or go on where that was cut off')
  .addOption(
    new Option('--rating-scale <best>', 'the best score that its customers could give').choices([
      '3',
      '4',
      '5',
      '10',
    ]),
  )
  .action(withCore(run));
