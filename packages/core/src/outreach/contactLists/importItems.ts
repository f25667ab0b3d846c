import type { Language } from '@balcao/contracts';
import { importJob, startImport, type Entry, type Import } from '../../contacts/imports/index.ts';
import type { Actor, UserActor } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import type { StoredFile } from '../../infra/files/index.ts';
import { canonicalNumber } from '../../infra/phoneNumbers/index.ts';
import { now } from '../../infra/runtime/index.ts';
import { writeWorkbook } from '../../infra/spreadsheets/index.ts';
import { startChecking } from './checkNumbers.ts';
import { contactListService, lockList, recountList } from './contactListService.ts';

export const listImport = importJob<number>('importListItems', {
  save: saveItems,
  tables: ['contact_list_items'],
});

export async function importItems(
  actor: UserActor,
  contactListId: number,
  file: StoredFile,
): Promise<Import> {
  await contactListService.find(actor, contactListId);
  return startImport(actor, listImport, { file, fileName: file.name, target: contactListId, contactListId });
}

/** A number that the list has keeps its check. A filled cell replaces what it had, and an empty one erases nothing. */
async function saveItems(actor: Actor, entries: Entry[], listId: number) {
  const list = await lockList(actor, listId);
  const rows = entries.map(({ name, number, email }) => ({
    name,
    number,
    email,
    key: canonicalNumber(number),
  }));
  const written = await query<{ isNew: boolean }>(sql`
    INSERT INTO contact_list_items AS item
      (company_id, contact_list_id, name, number, number_key, email, created_at, updated_at)
    SELECT ${actor.companyId}, ${listId}, coalesce(nullif(name, ''), number), number, key, email, ${now()}, ${now()}
    FROM json_to_recordset(${JSON.stringify(rows)}) AS given (name text, number text, key text, email text)
    ON CONFLICT (company_id, number_key, contact_list_id) DO UPDATE
    SET name = coalesce(nullif(excluded.name, excluded.number), item.name),
      email = coalesce(nullif(excluded.email, ''), item.email), updated_at = excluded.updated_at
    WHERE excluded.name NOT IN (excluded.number, item.name) OR excluded.email NOT IN ('', item.email)
    RETURNING xmax = 0 AS is_new`);

  const added = written.filter(({ isNew }) => isNew).length;
  if (written.length > 0) await recountList(list);
  if (added > 0) await startChecking(actor);
  return { added, updated: written.length - added };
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
