import { isDeepStrictEqual } from 'node:util';
import { authorize, type UserActor } from '../../infra/access/index.ts';
import { forChange, query, sql, transaction } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { defineJob, scheduleJob } from '../../infra/jobs/index.ts';
import { extensionPoint } from '../../infra/runtime/index.ts';
import { Import } from './Import.ts';
import { recordProgress } from './importJob.ts';
import { findImport } from './importReports.ts';
import { waitFor } from './startImport.ts';

const BATCH = 500;

export interface ImportChange<Values> {
  id: number;
  before: Values;
  after: Values;
}

export interface Undoing<Values = never> {
  run: Import;
  addedIds: number[];
  changes: ImportChange<Values>[];
  isLast: boolean;
}

/** The module whose import it is undoes a batch of it, and gives how many records it had to leave. The others give 0. */
export const importUndoing = extensionPoint<Undoing, number>();

/** Remembers what a batch did. A record with only an id was added. */
export async function keepChanges(
  { id, companyId, contactListId }: Import,
  changes: { id: number }[],
): Promise<void> {
  await query(sql`
    INSERT INTO import_changes (company_id, import_id, ${contactListId ? sql`item_id` : sql`contact_id`}, before, after)
    SELECT ${companyId}, ${id}, * FROM json_to_recordset(${JSON.stringify(changes)}) AS given (id bigint, before jsonb, after jsonb)`);
}

/** Of records that this import names too, so that undoing the one that added them leaves them. */
export async function keepNamed({ id, companyId, contactListId }: Import, ids: number[]): Promise<void> {
  const column = contactListId ? sql`item_id` : sql`contact_id`;
  await query(sql`
    UPDATE import_changes SET is_named_again = true
    WHERE company_id = ${companyId} AND import_id <> ${id} AND before IS NULL AND ${column} = ANY(${ids})`);
}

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
    const taken = await query<ImportChange<never> & { isNamedAgain: boolean }>(sql`
      WITH taken AS (
        DELETE FROM import_changes WHERE import_id = ${importId}
          AND id = ANY(ARRAY(SELECT id FROM import_changes WHERE import_id = ${importId} ORDER BY id DESC LIMIT ${BATCH}))
        RETURNING *)
      SELECT coalesce(contact_id, item_id) AS id, before, after, is_named_again FROM taken ORDER BY taken.id DESC`);
    const isLast = taken.length < BATCH;
    const addedIds = taken.filter(({ before, isNamedAgain }) => !before && !isNamedAgain).map(({ id }) => id);
    const kept = await importUndoing.run({
      run,
      addedIds,
      changes: taken.filter(({ before }) => before),
      isLast,
    });
    await recordProgress(run, {
      kept: kept.reduce(
        (sum, count) => sum + count,
        run.kept + taken.filter(({ isNamedAgain }) => isNamedAgain).length,
      ),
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
