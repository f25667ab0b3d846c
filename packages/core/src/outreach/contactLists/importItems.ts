import { isDeepStrictEqual } from 'node:util';
import { fieldFinder, keyFor, MOST_FIELDS, type ImportChoices, type Language } from '@balcao/contracts';
import { isKeyAmong, readFields } from '../../contacts/fields/index.ts';
import {
  importJob,
  keepChanges,
  keepNamed,
  noteRewriting,
  reverted,
  startImport,
  type Entry,
  type Import,
  type ImportChange,
  type Undoing,
} from '../../contacts/imports/index.ts';
import { systemOf, type Actor, type UserActor } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import type { StoredFile } from '../../infra/files/index.ts';
import { canonicalNumber } from '../../infra/phoneNumbers/index.ts';
import { now } from '../../infra/runtime/index.ts';
import { writeWorkbook } from '../../infra/spreadsheets/index.ts';
import { startChecking } from './checkNumbers.ts';
import { ContactList, ContactListItem } from './ContactList.ts';
import { contactListService, lockList, recountList } from './contactListService.ts';

type Listed = Pick<ContactListItem, 'name' | 'email' | 'fields'>;

export const listImport = importJob<number>('importListItems', {
  save: saveItems,
  tables: ['contact_list_items', 'import_changes'],
});

export async function importItems(
  actor: UserActor,
  contactListId: number,
  file: StoredFile,
  choices: ImportChoices,
): Promise<Import> {
  await contactListService.find(actor, contactListId);
  return startImport(actor, listImport, {
    file,
    fileName: file.name,
    target: contactListId,
    contactListId,
    choices,
  });
}

/** Gives the list a column for each new name. One that is named as a field takes its key, and so fills the same variable. */
async function extendColumns(list: ContactList, entries: Entry[]) {
  const fields = await readFields(list);
  const columns = [...list.columns];
  for (const label of new Set(entries.flatMap(({ values }) => values.map(({ name }) => name)))) {
    if (columns.length < MOST_FIELDS && !fieldFinder(columns)(label))
      columns.push({
        label,
        key:
          fieldFinder(fields)(label)?.key ?? keyFor(label, await isKeyAmong(list, [...fields, ...columns])),
      });
  }
  await list.update({ columns });
  return fieldFinder(columns);
}

const tableOf = (rows: object[]) =>
  sql`json_to_recordset(${JSON.stringify(rows)}) AS given (id bigint, name text, number text, key text, email text, fields jsonb)`;

async function updateItems(items: (Listed & { id: number })[]): Promise<void> {
  if (items.length === 0) return;
  const instant = now();
  await noteRewriting(
    'items',
    items.map(({ id }) => id),
    instant,
  );
  await query(sql`
    UPDATE contact_list_items AS item SET name = given.name, email = given.email, fields = given.fields, updated_at = ${instant}
    FROM ${tableOf(items)} WHERE item.id = given.id`);
}

/** A number that the list has keeps its check. A filled cell replaces what it had, and an empty one erases nothing. */
async function saveItems(actor: Actor, entries: Entry[], run: Import, listId: number) {
  const { companyId } = actor;
  const list = await lockList(actor, listId);
  const columnNamed = await extendColumns(list, entries);
  const rows = entries.map(({ name, number, email, values }) => {
    const cells = values.toReversed().flatMap(({ name: label, value }) => {
      const column = columnNamed(label);
      return column ? [[column.key, value] as const] : [];
    });
    return { name, number, email, key: canonicalNumber(number), fields: Object.fromEntries(cells) };
  });
  const found = await query<Listed & { id: number; key: string }>(sql`
    SELECT stored.* FROM unnest(${rows.map(({ key }) => key)}::text[]) AS wanted, LATERAL (
      SELECT id, number_key AS key, name, email, fields FROM contact_list_items
      WHERE (company_id, number_key, contact_list_id) = (${companyId}, wanted, ${listId}) LIMIT 1) AS stored`);
  const known = new Map(found.map(({ key, id, ...before }) => [key, { id, before }]));

  const changes = rows.flatMap(({ key, name, email, fields }): ImportChange<Listed>[] => {
    const { id, before } = known.get(key) ?? {};
    if (!id || !before) return [];
    const after = {
      name: name || before.name,
      email: email || before.email,
      fields: { ...before.fields, ...fields },
    };
    return isDeepStrictEqual(before, after) ? [] : [{ id, before, after }];
  });
  await updateItems(changes.map(({ id, after }) => ({ id, ...after })));
  const instant = now();
  const added = await query<{ id: number }>(sql`
    INSERT INTO contact_list_items (company_id, contact_list_id, name, number, number_key, email, fields, created_at, updated_at)
    SELECT ${companyId}, ${listId}, coalesce(nullif(name, ''), number), number, key, email, fields, ${instant}, ${instant}
    FROM ${tableOf(rows.filter(({ key }) => !known.has(key)))} RETURNING id`);
  await keepNamed(
    run,
    found.map(({ id }) => id),
  );
  await keepChanges(run, [...added, ...changes]);
  if (added.length + changes.length > 0) await recountList(list);
  if (added.length > 0) await startChecking(actor);
  return { added: added.length, updated: changes.length };
}

export async function undoItems({ run, addedIds, changes }: Undoing<Listed>): Promise<number> {
  if (!run.contactListId) return 0;
  const list = await lockList(systemOf(run), run.contactListId);
  const stored = await ContactListItem.findAll({ where: { id: changes.map(({ id }) => id) } });
  const restored = changes.flatMap(({ id, before, after }) => {
    const item = stored.find((each) => each.id === id);
    if (!item) return [];
    const fields = reverted(item.fields, { before: before.fields, after: after.fields });
    return {
      id,
      before,
      values: { ...reverted({ name: item.name, email: item.email, fields }, { before, after }), fields },
    };
  });
  await updateItems(restored.map(({ id, values }) => ({ id, ...values })));
  const deleted = await query(sql`
    DELETE FROM contact_list_items WHERE contact_list_id = ${list.id} AND id = ANY(ARRAY(
      SELECT unnest(${addedIds}::bigint[]) EXCEPT
      SELECT item_id FROM campaign_shippings WHERE campaign_id IN (SELECT id FROM campaigns WHERE contact_list_id = ${list.id})))
    RETURNING id`);
  await recountList(list);
  return (
    addedIds.length -
    deleted.length +
    restored.filter(({ before, values }) => !isDeepStrictEqual(before, values)).length
  );
}

const sampleTitles = {
  pt: ['Nome', 'Número', 'E-mail'],
  en: ['Name', 'Number', 'Email'],
  es: ['Nombre', 'Número', 'Correo'],
};

/** Nobody has this number, so a row that is left in reaches no stranger. */
const SAMPLE_ROW = ['Maria da Silva', '(11) 90000-0000', 'maria@example.com'];

export const writeSampleSheet = (language: Language): Buffer =>
  writeWorkbook([{ name: 'Lista', rows: [sampleTitles[language], SAMPLE_ROW] }]);
