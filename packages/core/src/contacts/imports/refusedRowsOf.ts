// A refused row has no contact, so a person's are known by a cell that holds their number, e-mail, CPF or CNPJ.
import { bareTaxId, isTaxId } from '@balcao/contracts';
import { readSettings } from '../../accounts/settings/index.ts';
import { query, sql, type Sql } from '../../infra/database/index.ts';
import { formsOfNumber, readPhoneNumber } from '../../infra/phoneNumbers/index.ts';
import { cleanCell } from '../../infra/spreadsheets/index.ts';
import { numbersOf } from '../identities/index.ts';
import type { Contact } from '../records/index.ts';
import type { Import } from './Import.ts';
import { numbersWrittenIn } from './numberCell.ts';

interface Row extends Pick<Import, 'fileName' | 'sheets' | 'createdAt'> {
  importId: number;
  sheet: number;
  row: number;
  cells: string[];
}

const SHORTEST_NUMBER = 8;

const bare = (text: Sql) => sql`lower(regexp_replace(${text}, '[ ()./-]', '', 'g'))`;

/** `mayBeTheirs` is for a row whose number lacks its area code. */
async function refusedRowsOf(contact: Contact) {
  const { defaultCountryCode } = await readSettings(contact);
  const email = contact.email.toLowerCase();
  const taxIds = Object.values(contact.fields).map(String).filter(isTaxId);
  const numbers = (await query<{ value: string }>(numbersOf(contact))).flatMap(({ value }) =>
    formsOfNumber(value),
  );
  const marks = [email, ...taxIds, ...numbers.map((number) => number.slice(-SHORTEST_NUMBER))].filter(
    Boolean,
  );
  const candidates = await query<Row>(sql`
    SELECT import_id, sheet, row_number AS "row", cells, file_name, sheets, imports.created_at
    FROM import_refusals JOIN imports ON imports.id = import_id
    WHERE import_refusals.company_id = ${contact.companyId} AND EXISTS (
      SELECT FROM unnest(${marks}::text[]) AS mark WHERE strpos(${bare(sql`cells::text`)}, ${bare(sql`mark`)}) > 0)
    ORDER BY import_id, sheet, row_number`);

  return candidates.map((candidate) => {
    const cells = candidate.cells.map(cleanCell);
    const words = cells.flatMap((cell) => cell.toLowerCase().split(/[\s;,:<>]+/)).filter(Boolean);
    const written = cells.flatMap((cell) => numbersWrittenIn(cell) ?? []);
    const isTheirs =
      words.some((word) => word === email || taxIds.includes(bareTaxId(word))) ||
      written.some((text) => numbers.includes(readPhoneNumber(text, { defaultCountryCode }) ?? ''));
    const mayBeTheirs = written
      .map((text) => text.replace(/\D/g, ''))
      .some(
        (digits) => digits.length >= SHORTEST_NUMBER && numbers.some((number) => number.endsWith(digits)),
      );
    return { ...candidate, cells, isTheirs, mayBeTheirs };
  });
}

/** Only those that are surely theirs, since the person will read them. */
export const exportRefusedRowsOf = async (contact: Contact) =>
  (await refusedRowsOf(contact))
    .filter(({ isTheirs }) => isTheirs)
    .map(({ fileName, createdAt, sheets, sheet, row, cells }) => ({
      fileName,
      importedAt: createdAt,
      row,
      titles: sheets[sheet]?.titles.map(cleanCell) ?? [],
      cells,
    }));

export async function eraseRefusedRowsOf(contact: Contact): Promise<void> {
  const keys = (await refusedRowsOf(contact))
    .filter(({ isTheirs, mayBeTheirs }) => isTheirs || mayBeTheirs)
    .map(({ importId, sheet, row }) => ({ importId, sheet, row }));
  await query(sql`
    DELETE FROM import_refusals WHERE (import_id, sheet, row_number) IN (
      SELECT * FROM json_to_recordset(${JSON.stringify(keys)}) AS keys ("importId" bigint, sheet integer, "row" integer))`);
}
