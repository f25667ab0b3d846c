import { isDeepStrictEqual } from 'node:util';
import { query, sql, unreferenced } from '../../infra/database/index.ts';
import { askToRefetch } from '../../infra/realtime/index.ts';
import { ContactField, isFieldUsed } from '../fields/index.ts';
import { Import } from './Import.ts';
import { updateContacts, type Imported } from './saveContacts.ts';
import { reverted, type Undoing } from './undoImport.ts';

export async function undoContacts({ run, addedIds, changes, isLast }: Undoing<Imported>): Promise<number> {
  if (run.contactListId) return 0;
  const stored = await query<Imported & { id: number }>(sql`
    SELECT id, name, email, fields, extra_info, tag_ids FROM contacts
    WHERE id = ANY(${[...addedIds, ...changes.map(({ id }) => id)]}) ORDER BY id FOR UPDATE`);
  const contacts = new Map(stored.map(({ id, ...values }) => [id, values]));
  const restored = new Map<number, Imported>();
  let kept = 0;
  for (const { id, before, after } of changes) {
    const current = restored.get(id) ?? contacts.get(id);
    if (!current) continue;
    const values = {
      ...reverted(current, { before, after }),
      fields: reverted(current.fields, { before: before.fields, after: after.fields }),
      tagIds: current.tagIds.filter(
        (tagId) => before.tagIds.includes(tagId) || !after.tagIds.includes(tagId),
      ),
    };
    restored.set(id, values);
    if (!isDeepStrictEqual(values, before)) kept++;
  }
  await updateContacts([...restored].map(([id, values]) => ({ id, ...values })));
  kept += addedIds.length - (await deleteUnused(addedIds));
  if (isLast) {
    await removeEmptyFields(run);
    askToRefetch(run.companyId);
  }
  return kept;
}

/** One that any table refers to has become more than a row of the file. */
async function deleteUnused(ids: number[]): Promise<number> {
  const unused = await unreferenced('contacts', [
    'contact_figures',
    'identities',
    'import_changes',
    'rule_misses',
    'rule_runs',
  ]);
  const deleted = await query(sql`DELETE FROM contacts WHERE id = ANY(${ids}) AND ${unused} RETURNING id`);
  return deleted.length;
}

async function removeEmptyFields({ id: importId, companyId }: Import): Promise<void> {
  const made = await ContactField.findAll({ where: { companyId, importId } });
  if (made.length === 0) return;
  const filled = await query<{ id: string }>(sql`
    SELECT DISTINCT jsonb_object_keys(fields) AS id FROM contacts WHERE company_id = ${companyId} AND fields ?| ${made.map(({ id }) => String(id))}`);
  for (const field of made) {
    const isWanted =
      filled.some(({ id }) => Number(id) === field.id) ||
      (await isFieldUsed({ actor: { companyId }, before: field }));
    if (!isWanted) await field.destroy();
  }
}
