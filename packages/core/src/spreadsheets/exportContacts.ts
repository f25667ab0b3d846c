import type { Language, Translated } from '@balcao/contracts';
import type { Actor } from '../access/index.ts';
import { query, sql } from '../database/index.ts';
import { writeNumberCell } from './numberCell.ts';
import type { Entry } from './readEntries.ts';
import { writeCsv } from './writeCsv.ts';

const PAGE_SIZE = 1000;

const TITLES: Translated[] = [
  { pt: 'Nome', en: 'Name', es: 'Nombre' },
  { pt: 'Número do WhatsApp', en: 'WhatsApp number', es: 'Número de WhatsApp' },
  { pt: 'E-mail', en: 'Email', es: 'Correo' },
];

/** Every contact, with a column for each extra field. */
export async function exportContacts(
  { companyId }: Actor,
  language: Language,
): Promise<AsyncIterable<string>> {
  // A name that one contact has twice gets two columns.
  const columns = await query<{ name: string; turn: number }>(sql`
    SELECT name, generate_series(0, max(times) - 1) AS turn FROM (
      SELECT field ->> 'name' AS name, count(*) AS times, min(place) AS place
      FROM contacts, jsonb_array_elements(extra_info) WITH ORDINALITY AS fields (field, place)
      WHERE company_id = ${companyId} GROUP BY id, 1
    ) AS used GROUP BY name ORDER BY min(place), name, turn`);

  function cellsOf({ name, number, email, extraInfo }: Entry): string[] {
    const fields = Map.groupBy(extraInfo, (field) => field.name);
    const extras = columns.map((column) => fields.get(column.name)?.[column.turn]?.value ?? '');
    return [name === number ? '' : name, writeNumberCell(number), email, ...extras];
  }

  async function* pages() {
    yield [[...TITLES.map((title) => title[language]), ...columns.map(({ name }) => name)]];
    for (let after: number | undefined = 0; after !== undefined;) {
      const page: (Entry & { id: number })[] = await query(sql`
        SELECT id, name, number, email, extra_info FROM contacts
        WHERE company_id = ${companyId} AND id > ${after} ORDER BY id LIMIT ${PAGE_SIZE}`);
      yield page.map(cellsOf);
      after = page.at(-1)?.id;
    }
  }
  return writeCsv(pages(), language);
}
