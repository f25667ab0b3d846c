import pg from 'pg';
import { connectDirectly } from '../backup/index.ts';

export type Values = Record<string, unknown>;

export interface SourceTable {
  name: string;
  /** As a query names it. */
  relation: string;
  columns: string[];
  isNumbered: boolean;
  /** Null when the role may not read it. */
  rows: number | null;
}

export interface SourceRow {
  /** Where reading goes on from, after this row. */
  place: string[];
  values: Values;
}

const ESSENTIAL = ['Users', 'Whatsapps', 'Contacts', 'Tickets'];

/** The original Whaticket serves one company, and has no table for it. */
const SOLE_COMPANY: SourceTable = {
  name: 'Companies',
  relation: `(SELECT 1 AS id, 'Minha empresa' AS name)`,
  columns: ['id', 'name'],
  isNumbered: true,
  rows: 1,
};

const plainly = (name: string) => name.toLowerCase().replaceAll('_', '');

/** A database of the Whaticket family, seen at one instant by a transaction that cannot write. */
export class Source {
  readonly #client: pg.Client;
  readonly tables: SourceTable[] = [];

  private constructor(client: pg.Client) {
    this.#client = client;
  }

  static async open(url: string): Promise<Source> {
    const source = new Source(await connectDirectly(url));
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

  /** The same wherever the database is served from. */
  async fingerprint(): Promise<string> {
    const founded = this.find('Companies') === SOLE_COMPANY ? 'Users' : 'Companies';
    return this.#one(
      `SELECT concat_ws(' ', current_database(), min(row_to_json(t) ->> 'createdAt')) FROM ${this.find(founded)?.relation} AS t`,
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
  async *read(table: SourceTable, size: number, after?: string[]): AsyncGenerator<SourceRow[]> {
    const age = table.columns.includes('createdAt') ? [`coalesce("createdAt", 'epoch')`] : [];
    const order = table.isNumbered ? ['id'] : [...age, 'ctid'];
    const beyond = after ? `(${order.join()}) > (${after.map(pg.escapeLiteral).join()})` : 'true';
    await this.#client.query(`
      DECLARE reading NO SCROLL CURSOR FOR
      SELECT ARRAY[${order.map((key) => `${key}::text`).join()}] AS place, row_to_json(t) AS values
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
    const lacking = ESSENTIAL.find((name) => !this.tables.some((table) => table.name === name));
    if (lacking) throw new Error(`This is not a database of Whaticket's: it has no table "${lacking}".`);
    if (!this.tables.some(({ name }) => name === SOLE_COMPANY.name)) this.tables.push(SOLE_COMPANY);
  }

  async #one<Value>(text: string): Promise<Value> {
    return (await this.#client.query<Value[]>({ text, rowMode: 'array' })).rows[0]?.[0] as Value;
  }
}
