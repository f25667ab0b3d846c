import { searchWordsOf } from '@balcao/contracts';
import { runStatement } from './runStatement.ts';
import { storableText } from './storableText.ts';

/** A piece of SQL whose values travel as parameters. Pieces nest. */
export class Sql {
  readonly #texts: readonly string[];
  readonly #values: readonly unknown[];

  constructor(texts: readonly string[], values: readonly unknown[]) {
    this.#texts = texts;
    this.#values = values;
  }

  render(parameters: unknown[]): string {
    return this.#texts.reduce((text, next, index) => {
      const value = this.#values[index - 1];
      return (
        text + (value instanceof Sql ? value.render(parameters) : `$${parameters.push(value ?? null)}`) + next
      );
    });
  }

  /** As one text, which is quicker to render. Only for a piece with no values. */
  flattened(): Sql {
    return new Sql([this.render([])], []);
  }
}

export const sql = (texts: TemplateStringsArray, ...values: unknown[]): Sql => new Sql(texts, values);

/** For names that our own code holds. Never for input. */
export const identifier = (name: string): Sql => new Sql([`"${name}"`], []);

type Optional = Sql | false | undefined;

function joined(pieces: Optional[], separator: string, whenEmpty: string): Sql {
  const present = pieces.filter(Boolean);
  if (present.length === 0) return new Sql([whenEmpty], []);
  return new Sql(['(', ...present.slice(1).map(() => separator), ')'], present);
}

export const listOf = (pieces: Sql[]): Sql => new Sql(['', ...pieces.slice(1).map(() => ', '), ''], pieces);
export const allOf = (...conditions: Optional[]): Sql => joined(conditions, ' AND ', 'true');
export const anyOf = (...conditions: Optional[]): Sql => joined(conditions, ' OR ', 'false');

/** Whether `column` contains `term`, whatever the case and accents. */
export const contains = (column: Sql, term: string): Sql => containsWords(sql`fold(${column})`, term);

/** Every word of the term, in any order, in a text that is already folded. */
export const containsWords = (folded: Sql, term: string): Sql =>
  allOf(...searchWordsOf(term).map((word) => sql`${folded} LIKE containing(${word})`));

class PreparedSql extends Sql {}

/**
 * Has each connection plan a statement once and keep the plan. For a hot one whose best plan depends neither on
 * its values nor on a table that swells and drains, and that names its columns.
 */
export const prepared = (statement: Sql): Sql => new PreparedSql(['', ''], [statement]);

/** `= ANY(...)` for a `prepared` statement. Shown the list itself, PostgreSQL would plan anew for each length. */
export const amongIds = (ids: readonly number[]): Sql => sql`= ANY((SELECT ${ids}::bigint[])::bigint[])`;
export const amongTexts = (texts: readonly string[]): Sql => sql`= ANY((SELECT ${texts}::text[])::text[])`;

function remembering(compute: (text: string, count: number) => string): (text: string) => string {
  const known = new Map<string, string>();
  return (text) => known.get(text) ?? (known.set(text, compute(text, known.size)).get(text) as string);
}

const nameOf = remembering((_text, count) => `prepared ${count}`);
const camelCase = remembering((name) => name.replace(/_(\w)/g, (_, letter: string) => letter.toUpperCase()));

/** Runs a statement, in the current transaction if there is one. Columns come back in camel case. */
export async function query<Row extends object = object>(statement: Sql): Promise<Row[]> {
  const given: unknown[] = [];
  const text = statement.render(given);
  const values = given.map((value) => (typeof value === 'string' ? storableText(value) : value));
  const name = statement instanceof PreparedSql ? nameOf(text) : undefined;
  const { rows, fields } = await runStatement({ name, text, values });
  const names = rows.length > 0 ? fields.map((field) => camelCase(field.name)) : [];
  return rows.map((cells) => {
    const row: Record<string, unknown> = {};
    for (const [index, column] of names.entries()) row[column] = cells[index];
    return row as Row;
  });
}

/** For a statement that always gives a row. */
export async function queryOne<Row extends object>(statement: Sql): Promise<Row> {
  const [row] = await query<Row>(statement);
  if (!row) throw new Error('The statement gave no row');
  return row;
}
