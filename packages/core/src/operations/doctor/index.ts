import { config, readConfig, type Environment } from '../../infra/runtime/index.ts';
import { checkBackupKey } from './backups.ts';
import { checkDatabase, checkSecret, checkWorker } from './database.ts';
import type { Check, Finding } from './finding.ts';
import { checkClock, checkDisk, checkFfmpeg, checkFiles } from './machine.ts';
import { checkMail, checkPublicAddress, checkRedis, checkStandIns } from './services.ts';

export type { Finding } from './finding.ts';

const checks: Record<string, Check> = {
  Database: checkDatabase,
  Secret: checkSecret,
  'Backup key': checkBackupKey,
  Redis: checkRedis,
  Worker: checkWorker,
  Files: checkFiles,
  Disk: checkDisk,
  ffmpeg: checkFfmpeg,
  Clock: checkClock,
  'Public address': checkPublicAddress,
  SMTP: checkMail,
  'Stand-ins': checkStandIns,
};

/** Looks at an install without changing it. It calls only the addresses in the settings. */
export async function examineInstall(
  environment: Environment,
  subjects = Object.keys(checks),
): Promise<(Finding & { subject: string })[]> {
  try {
    config.fill(readConfig(environment));
  } catch (error) {
    const remedy = 'Correct it in .env or the environment: see docs/operator/configuration.md.';
    return [{ subject: 'Settings', state: 'failed', detail: (error as Error).message, remedy }];
  }
  return Promise.all(
    Object.entries(checks)
      .filter(([subject]) => subjects.includes(subject))
      .map(async ([subject, { look, remedy }]) => {
        const finding = await look().catch(({ message, code = '' }: NodeJS.ErrnoException): Finding => ({
          state: 'failed',
          detail: message || code,
          remedy,
        }));
        return { subject, ...finding };
      }),
  );
}
