import { setTimeout as sleep } from 'node:timers/promises';
import type { ImportChoices } from '@balcao/contracts';
import type { UserActor } from '../../infra/access/index.ts';
import { transaction } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { fileTooLarge, type StoredFile } from '../../infra/files/index.ts';
import { scheduleJob } from '../../infra/jobs/index.ts';
import { config } from '../../infra/runtime/index.ts';
import { Import } from './Import.ts';
import type { ImportJob } from './importJob.ts';

/** Milliseconds between looks at an import: about six seconds in all. */
const PAUSES = [200, ...Array<number>(10).fill(100), ...Array<number>(19).fill(250)];

/** Hands a file to the worker and waits a little, so that a small file's caller learns how it went. */
export async function startImport<Target>(
  actor: UserActor,
  job: ImportJob<Target>,
  {
    file,
    target,
    ...labels
  }: {
    file: StoredFile;
    fileName: string | null;
    target: Target;
    contactListId?: number;
    choices?: ImportChoices;
  },
): Promise<Import> {
  const { companyId, userId } = actor;
  if (file.size > config().MAX_SHEET_BYTES) throw fileTooLarge(config().MAX_SHEET_BYTES);
  const run = await transaction(async () => {
    const created = await Import.create({
      ...labels,
      companyId,
      userId,
      fileId: file.id,
      status: 'running',
      canUndo: true,
    });
    await scheduleJob(actor, job, { importId: created.id, target });
    return created;
  });
  await waitFor(run, ({ status }) => status !== 'running');
  if (run.failure) throw new AppError(run.failure.code, { values: run.failure.values });
  return run;
}

export async function waitFor(run: Import, hasEnded: (run: Import) => boolean): Promise<void> {
  for (const pause of PAUSES) {
    await sleep(pause);
    if (hasEnded(await run.reload())) return;
  }
}
