import pg from 'pg';
import { connectDirectly } from '../backup/index.ts';
import type { Conventions, SourceTable, Values } from './conventions.ts';

export interface SourceRow {
  /** Where reading goes on from, after this row. */
  place: string[];
  values: Values;
  joined: Values;
}

/** Further columns of a row, by name. Each is an expression in which `t` is the row, and takes the place of one so named. */
export type Joins = Record<string, string>;

export const valuesOf = ({ values, joined }: SourceRow): Values => Object.assign(values, joined);

const plainly = (name: string) => name.toLowerCase().replaceAll('_', '');

/** The old system's database, seen at one instant by a transaction that cannot write. */
export class Source {
  readonly #client: pg.Client;
  readonly conventions: Conventions;
  readonly tables: SourceTable[] = [];

  private constructor(client: pg.Client, conventions: Conventions) {
    this.#client = client;
    this.conventions = conventions;
  }

  static async open(url: string, conventions: Conventions): Promise<Source> {
    const source = new Source(await connectDirectly(url), conventions);
    try {
      await source.#survey();
      return source;
    } catch (error) {
      await source.close();
      throw error;
    }
  }

  close = (): Promise<void> => this.#client.end();

  find(...names: string[]): SourceTable | undefined {
    return this.tables.find(({ name, rows }) => rows !== null && names.map(plainly).includes(plainly(name)));
  }

  has(table: string, ...columns: string[]): boolean {
    const found = this.find(table);
    return found !== undefined && columns.every((column) => found.columns.includes(column));
  }

  /** The same wherever the database is served from. */
  async fingerprint(): Promise<string> {
    const { companies, soleCompany, columns } = this.conventions;
    const founded = soleCompany && this.tables.includes(soleCompany.table) ? soleCompany.datedBy : companies;
    return this.#one(
      `SELECT concat_ws(' ', current_database(), min(row_to_json(t) ->> '${columns.createdAt}')) FROM ${this.find(founded)?.relation} AS t`,
    );
  }

  highestId = ({ relation }: SourceTable): Promise<number> =>
    this.#one(`SELECT coalesce(max(id), 0) FROM ${relation} AS t`);

  /** Of a column that may be of text. */
  highestNumber = ({ relation }: SourceTable, column: string): Promise<number> =>
    this.#one(
      `SELECT coalesce(max(substring(${pg.escapeIdentifier(column)}::text FROM '^[0-9]{1,3}')::integer), 0) FROM ${relation} AS t`,
    );

  /** In an order that is the same on every run: by id, or else by age and place on disk. */
  async *read(
    table: SourceTable,
    size: number,
    after?: string[],
    joins: Joins = {},
  ): AsyncGenerator<SourceRow[]> {
    const { createdAt } = this.conventions.columns;
    const age = table.columns.includes(createdAt) ? [`coalesce("${createdAt}", 'epoch')`] : [];
    const joined = Object.entries(joins).map(([name, expression]) => `'${name}', (${expression})`);
    const order = table.isNumbered ? ['id'] : [...age, 'ctid'];
    const beyond = after ? `(${order.join()}) > (${after.map(pg.escapeLiteral).join()})` : 'true';
    await this.#client.query(`
      DECLARE reading NO SCROLL CURSOR FOR
      SELECT ARRAY[${order.map((key) => `${key}::text`).join()}] AS place, row_to_json(t) AS values,
        json_build_object(${joined.join()}) AS joined
      FROM ${table.relation} AS t WHERE ${beyond} ORDER BY ${order.join()}`);
    const fetch = () => this.#client.query<SourceRow>(`FETCH ${size} FROM reading`);
    for (let { rows } = await fetch(); rows.length > 0;) {
      // The source reads on while we write.
      const next = fetch();
      next.catch(() => {});
      yield rows;
      ({ rows } = await next);
    }
    await this.#client.query('CLOSE reading');
  }

  /** All at once, for a table that is small. */
  async readWhole(name: string, joins?: Joins): Promise<Values[]> {
    const [table, all] = [this.find(name), [] as Values[]];
    for await (const rows of table ? this.read(table, 1000, undefined, joins) : [])
      all.push(...rows.map(valuesOf));
    return all;
  }

  /** There is no second go at a source, so a grant that was forgotten must stop the first. */
  assertReadable(names: string[]): void {
    const closed = this.tables.find(({ name, rows }) => rows === null && names.includes(name));
    if (closed) throw new Error(`This role may not read "${closed.name}". Grant it SELECT on every table.`);
  }

  async #survey(): Promise<void> {
    await this.#client.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
    const { rows: found } = await this.#client.query<Omit<SourceTable, 'rows'> & { mayRead: boolean }>(`
      SELECT relname AS name, pg_class.oid::regclass::text AS relation, has_table_privilege(pg_class.oid, 'SELECT') AS "mayRead",
        array_agg(attname::text ORDER BY attnum) AS columns,
        bool_or(attname = 'id' AND atttypid::regtype::text IN ('smallint', 'integer', 'bigint')) AS "isNumbered"
      FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid AND attnum > 0 AND NOT attisdropped
      WHERE relkind IN ('r', 'p') AND NOT relispartition AND relnamespace = current_schema()::regnamespace
      GROUP BY pg_class.oid, relname ORDER BY relname`);
    for (const { mayRead, ...table } of found) {
      const rows = mayRead ? await this.#one<number>(`SELECT count(*) FROM ${table.relation}`) : null;
      this.tables.push({ ...table, rows });
    }
    const { name: system, essential, companies, soleCompany } = this.conventions;
    const lacking = essential.find((name) => !this.tables.some((table) => table.name === name));
    if (lacking) throw new Error(`This is not a database of ${system}'s: it has no table "${lacking}".`);
    this.assertReadable(essential);
    if (soleCompany && !this.tables.some(({ name }) => name === companies))
      this.tables.push(soleCompany.table);
  }

  async #one<Value>(text: string): Promise<Value> {
    return (await this.#client.query<Value[]>({ text, rowMode: 'array' })).rows[0]?.[0] as Value;
  }
}
