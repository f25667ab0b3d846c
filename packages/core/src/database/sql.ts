import { QueryTypes } from 'sequelize';
import { database } from './connect.ts';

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

export const allOf = (...conditions: Optional[]): Sql => joined(conditions, ' AND ', 'true');
export const anyOf = (...conditions: Optional[]): Sql => joined(conditions, ' OR ', 'false');

/** Whether `column` contains `term`, whatever the case and accents. */
export const contains = (column: Sql, term: string): Sql => sql`fold(${column}) LIKE containing(${term})`;

const camelCase = (name: string) => name.replace(/_(\w)/g, (_, letter: string) => letter.toUpperCase());

/** Runs a statement, in the current transaction if there is one. Columns come back in camel case. */
export async function query<Row extends object = object>(statement: Sql): Promise<Row[]> {
  const bind: unknown[] = [];
  const text = statement.render(bind);
  const rows = await database().query<Record<string, unknown>>(text, { bind, type: QueryTypes.SELECT });
  const names = Object.keys(rows[0] ?? {}).map((column) => [column, camelCase(column)] as const);
  return rows.map((row) => {
    const renamed: Record<string, unknown> = {};
    for (const [column, name] of names) renamed[name] = row[column];
    return renamed as Row;
  });
}

/** For a statement that always gives a row. */
export async function queryOne<Row extends object>(statement: Sql): Promise<Row> {
  const [row] = await query<Row>(statement);
  if (!row) throw new Error('The statement gave no row');
  return row;
}
