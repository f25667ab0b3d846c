import { isDeepStrictEqual } from 'node:util';
import { authorize, type UserActor } from '../../infra/access/index.ts';
import { forChange, transaction } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { defineJob, scheduleJob } from '../../infra/jobs/index.ts';
import { extensionPoint } from '../../infra/runtime/index.ts';
import { Import } from './Import.ts';
import { takeLatestChanges, type ImportChange } from './importChanges.ts';
import { recordProgress } from './importJob.ts';
import { findImport } from './importReports.ts';
import { waitFor } from './startImport.ts';

const BATCH = 500;

export interface Undoing<Values = never> {
  run: Import;
  /** Of those that it added, the ones that nobody has edited and no other import names. */
  addedIds: number[];
  changes: ImportChange<Values>[];
  isLast: boolean;
}

/** The module whose import it is undoes a batch of it, and gives how many records it had to leave. The others give 0. */
export const importUndoing = extensionPoint<Undoing, number>();

/** Each value goes back to what it was, unless somebody has changed it since. */
export function reverted<Values extends object>(
  current: Values,
  { before, after }: Omit<ImportChange<Values>, 'id'>,
): Values {
  const names = Object.keys({ ...current, ...before }) as (keyof Values)[];
  const values = names.map((name) => [
    name,
    isDeepStrictEqual(current[name], after[name]) ? before[name] : current[name],
  ]);
  return Object.fromEntries(values.filter(([, value]) => value !== undefined)) as Values;
}

/** Waits a little, as starting an import does. */
export async function startUndo(actor: UserActor, id: number): Promise<Import> {
  const run = await transaction(async () => {
    const found = await (await findImport(actor, id)).reload(forChange);
    if (found.userId !== actor.userId) authorize(actor, 'contacts.delete');
    if (found.status === 'running') throw new AppError('ERR_IMPORT_STILL_RUNNING');
    if (!found.canUndo) return found;
    await scheduleJob(actor, undoImport, { importId: id });
    return found.update({ canUndo: false, undo: 'running' });
  });
  await waitFor(run, ({ undo }) => undo !== 'running');
  return run;
}

/** The latest changes first, since a record may have had two. False at the end. */
const undoBatch = (importId: number) =>
  transaction(async () => {
    const run = await Import.findByPk(importId, forChange);
    if (run?.undo !== 'running') return false;
    const { changes, addedIds, wanted, count } = await takeLatestChanges(run, BATCH);
    const isLast = count < BATCH;
    const kept = await importUndoing.run({ run, addedIds, changes, isLast });
    await recordProgress(run, {
      kept: kept.reduce((sum, left) => sum + left, run.kept + wanted),
      undo: isLast ? 'done' : 'running',
    });
    return !isLast;
  });

export const undoImport = defineJob<{ importId: number }>({
  kind: 'external',
  name: 'undoImport',
  atOnce: 2,
  perCompany: 1,
  tries: 20,
  async run(_actor, { importId }, signal) {
    while (await undoBatch(importId)) signal.throwIfAborted();
  },
});
