import { EXTRA_FIELD_LIMITS, type Language, type Translated } from '@balcao/contracts';
import type { Actor } from '../../infra/access/index.ts';
import { idsInBatches, query, queryOne, sql } from '../../infra/database/index.ts';
import { pairedTitles, writeCsv } from '../../infra/spreadsheets/index.ts';
import { writeNumberCell } from './numberCell.ts';
import type { Entry } from './readEntries.ts';

const MOST_COLUMNS = EXTRA_FIELD_LIMITS.count;
/** What a row and a cell cost to write, even empty, in bytes of text that would take as long. */
const [ROW_BYTES, CELL_BYTES] = [400, 20];

const TITLES: Translated[] = [
  { pt: 'Nome', en: 'Name', es: 'Nombre' },
  { pt: 'Número do WhatsApp', en: 'WhatsApp number', es: 'Número de WhatsApp' },
  { pt: 'E-mail', en: 'Email', es: 'Correo' },
];

interface Column {
  name: string;
  /** A name that one contact has twice gets two columns. */
  turn: number;
}

/** The commonest fields, and the most that one contact has besides them. */
const planColumns = ({ companyId }: Actor) =>
  queryOne<{ columns: Column[]; pairs: number }>(sql`
    WITH fields AS (
      SELECT id, field ->> 'name' COLLATE "C" AS name, place,
        row_number() OVER (PARTITION BY id, field ->> 'name' COLLATE "C" ORDER BY place) - 1 AS turn
      FROM contacts, jsonb_array_elements(extra_info) WITH ORDINALITY AS listed (field, place)
      WHERE company_id = ${companyId}
    ), commonest AS (
      SELECT name, turn, min(min(place)) OVER (PARTITION BY name) AS place FROM fields
      GROUP BY name, turn ORDER BY count(*) DESC, min(place), name, turn LIMIT ${MOST_COLUMNS}
    )
    SELECT to_json(ARRAY(
        SELECT json_build_object('name', name, 'turn', turn) FROM commonest ORDER BY place, name COLLATE "default", turn)) AS columns,
      coalesce((
        SELECT count(*) FROM fields WHERE (name, turn) NOT IN (SELECT name, turn FROM commonest)
        GROUP BY id ORDER BY 1 DESC LIMIT 1), 0) AS pairs`);

/** Every contact with every field, in a number of columns that does not grow with the number of contacts. */
export async function exportContacts(actor: Actor, language: Language): Promise<AsyncIterable<string>> {
  const { columns, pairs } = await planColumns(actor);
  const places = new Map(columns.map(({ name, turn }, place) => [`${turn} ${name}`, place]));
  const titles = [
    ...TITLES.map((title) => title[language]),
    ...columns.map(({ name }) => name),
    ...pairedTitles(pairs, language),
  ];

  function cellsOf({ name, number, email, extraInfo }: Entry): string[] {
    const extras = Array<string>(titles.length - TITLES.length).fill('');
    const turns = new Map<string, number>();
    let nextPair = columns.length;
    for (const field of extraInfo) {
      const turn = turns.get(field.name) ?? 0;
      turns.set(field.name, turn + 1);
      const place = places.get(`${turn} ${field.name}`);
      if (place === undefined) {
        extras[nextPair++] = field.name;
        extras[nextPair++] = field.value;
      } else extras[place] = field.value;
    }
    return [name === number ? '' : name, writeNumberCell(number), email, ...extras];
  }

  async function* pages() {
    yield [titles];
    const weighed = sql`
      SELECT id, octet_length(extra_info::text) + ${ROW_BYTES + titles.length * CELL_BYTES} AS bytes
      FROM contacts WHERE company_id = ${actor.companyId}`;
    for await (const ids of idsInBatches(weighed)) {
      const contacts = await query<Entry>(
        sql`SELECT name, number, email, extra_info FROM contacts WHERE id = ANY(${ids}) ORDER BY id`,
      );
      yield contacts.map(cellsOf);
    }
  }
  return writeCsv(pages(), language);
}
