import {
  EXTRA_FIELD_LIMITS,
  writeFieldValue,
  type ContactCriteria,
  type Language,
  type Translated,
} from '@balcao/contracts';
import type { Actor } from '../../infra/access/index.ts';
import { allOf, idsInBatches, listOf, query, queryOne, sql, Sql } from '../../infra/database/index.ts';
import { pairedTitles, writeCsv } from '../../infra/spreadsheets/index.ts';
import { readFields, type ValueHolder } from '../fields/index.ts';
import { contactsMeeting } from '../segments/index.ts';
import { writeNumberCell } from './numberCell.ts';

const MOST_COLUMNS = EXTRA_FIELD_LIMITS.count;
/** What a row and a cell cost to write, even empty, in bytes of text that would take as long. */
const [ROW_BYTES, CELL_BYTES] = [400, 20];

const TITLES: Translated[] = [
  { pt: 'Nome', en: 'Name', es: 'Nombre' },
  { pt: 'Número do WhatsApp', en: 'WhatsApp number', es: 'Número de WhatsApp' },
  { pt: 'E-mail', en: 'Email', es: 'Correo' },
];

/** Each is there only if some contact has it. An import passes over a title in square brackets. */
const FACTS: { title: Translated; isFilled: Sql; cell: Sql }[] = [
  {
    title: { pt: 'Tags', en: 'Tags', es: 'Etiquetas' },
    isFilled: sql`tag_ids <> '{}'`,
    cell: sql`(SELECT string_agg(name, ', ' ORDER BY name) FROM tags WHERE id = ANY(tag_ids))`,
  },
  {
    title: { pt: '[Responsável]', en: '[Owner]', es: '[Responsable]' },
    isFilled: sql`owner_id IS NOT NULL`,
    cell: sql`(SELECT name FROM users WHERE id = owner_id)`,
  },
  {
    title: { pt: '[Loja]', en: '[Store]', es: '[Tienda]' },
    isFilled: sql`store_id IS NOT NULL`,
    cell: sql`(SELECT name FROM stores WHERE id = store_id)`,
  },
  {
    title: { pt: '[Origem]', en: '[Origin]', es: '[Origen]' },
    isFilled: sql`origin IS NOT NULL`,
    cell: sql`concat_ws(': ', origin ->> 'kind', origin ->> 'name', origin ->> 'clickId')`,
  },
  {
    title: { pt: '[Consentimento]', en: '[Consent]', es: '[Consentimiento]' },
    isFilled: sql`consented_at IS NOT NULL`,
    cell: sql`to_char(consented_at AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI"Z"')`,
  },
];

interface Exported extends ValueHolder {
  name: string;
  number: string;
  email: string;
  facts: (string | null)[];
}

interface Column {
  name: string;
  /** A name that one contact has twice gets two columns. */
  turn: number;
}

/** Of what has no field: the commonest names, and the most that one contact has besides them. */
const planColumns = (among: Sql, most: number) =>
  queryOne<{ columns: Column[]; pairs: number }>(sql`
    WITH fields AS (
      SELECT id, field ->> 'name' COLLATE "C" AS name, place,
        row_number() OVER (PARTITION BY id, field ->> 'name' COLLATE "C" ORDER BY place) - 1 AS turn
      FROM contacts, jsonb_array_elements(extra_info) WITH ORDINALITY AS listed (field, place)
      WHERE extra_info <> '[]' AND ${among}
    ), commonest AS (
      SELECT name, turn, min(min(place)) OVER (PARTITION BY name) AS place FROM fields
      GROUP BY name, turn ORDER BY count(*) DESC, min(place), name, turn LIMIT ${most}
    )
    SELECT to_json(ARRAY(
        SELECT json_build_object('name', name, 'turn', turn) FROM commonest ORDER BY place, name COLLATE "default", turn)) AS columns,
      coalesce((
        SELECT count(*) FROM fields WHERE (name, turn) NOT IN (SELECT name, turn FROM commonest)
        GROUP BY id ORDER BY 1 DESC LIMIT 1), 0) AS pairs`);

/** Each contact that matches with every field, in a number of columns that does not grow with the number of contacts. */
export async function exportContacts(
  actor: Actor,
  criteria: ContactCriteria & { ids?: number[] },
  language: Language,
): Promise<AsyncIterable<string>> {
  const { rowByRow, indexed } = await contactsMeeting(actor, criteria);
  const own = await readFields(actor);
  const { columns, pairs } = await planColumns(indexed, MOST_COLUMNS - own.length);
  const { filled } = await queryOne<{ filled: boolean[] }>(
    sql`SELECT json_build_array(${listOf(FACTS.map(({ isFilled }) => sql`bool_or(${isFilled})`))}) AS filled FROM contacts WHERE ${indexed}`,
  );
  const facts = FACTS.filter((_, place) => filled[place]);
  const places = new Map(columns.map(({ name, turn }, place) => [`${turn} ${name}`, place]));
  const titles = [
    ...[...TITLES, ...facts.map(({ title }) => title)].map((title) => title[language]),
    ...own.map(({ label }) => label),
    ...columns.map(({ name }) => name),
    ...pairedTitles(pairs, language),
  ];

  function cellsOf({ name, number, email, fields, extraInfo, ...row }: Exported): string[] {
    const extras = Array<string>(columns.length + 2 * pairs).fill('');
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
    return [
      name === number ? '' : name,
      writeNumberCell(number),
      email,
      ...row.facts.map((fact) => fact ?? ''),
      ...own.map((field) => writeFieldValue(field, fields[field.id] ?? '', language)),
      ...extras,
    ];
  }

  async function* pages() {
    yield [titles];
    const weighed = sql`
      SELECT id, CASE WHEN ${rowByRow}
        THEN octet_length(extra_info::text) + octet_length(fields::text) + ${ROW_BYTES + titles.length * CELL_BYTES} ELSE 0 END AS bytes
      FROM contacts WHERE ${allOf(sql`company_id = ${actor.companyId}`, criteria.ids && sql`id = ANY(${criteria.ids})`)}`;
    for await (const ids of idsInBatches(weighed)) {
      const contacts = await query<Exported>(sql`
        SELECT name, number, email, fields, extra_info, json_build_array(${facts.length > 0 ? listOf(facts.map(({ cell }) => cell)) : sql``}) AS facts
        FROM contacts WHERE id = ANY(${ids}) AND ${rowByRow} IS TRUE ORDER BY id`);
      yield contacts.map(cellsOf);
    }
  }
  return writeCsv(pages(), language);
}
