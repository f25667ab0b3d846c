import { identifier, query, sql, type Sql } from '../../infra/database/index.ts';
import { seal } from '../../infra/secrets/index.ts';
import type { Fields, Row } from './Row.ts';

/** How one table of the source becomes ours. */
export interface Mapping {
  table: string;
  alsoCalled?: string[];
  /** Without one of these columns, the table is skipped. Any other may be missing. */
  needs: string[];
  /** Absent when `convert` does the writing itself. */
  into?: string;
  /** What tells apart the rows of an `into` that has no id. */
  key?: string[];
  /** The table that each column refers to. */
  refers?: Record<string, string>;
  /** The columns, of which the first that leads somewhere tells a row's company. By default, `companyId`. */
  owner?: string[];
  /** The columns of `into` that the rows which refer to it can read. */
  lends?: string[];
  /** For a `convert` that must see the rows before it. */
  isOneByOne?: boolean;
  /** It completes rows that are already accounted for. */
  isSecondPass?: boolean;
  convert(row: Row): Fields | void | Promise<Fields | void>;
  /** The condition that finds the row which this one clashed with, and is then merged into. */
  twin?: { reason: string; where(fields: Fields): Sql };
  /** Gets a batch's rows that were not skipped. */
  afterInsert?(rows: Row[]): Promise<void>;
  /** Runs once every table is in. `ours` is a condition on `company_id`. */
  settle?(ours: Sql): Promise<unknown>;
}

/** A secret as a field of bytes takes it. */
export const sealed = (secret: string): string => `\\x${seal(secret).toString('hex')}`;

export const exists = async (table: string, condition: Sql): Promise<boolean> =>
  (await query(sql`SELECT 1 FROM ${identifier(table)} WHERE ${condition} LIMIT 1`)).length > 0;

/** The row's name, with its old id after it if the company already has one like it. */
export async function freeName(row: Row, table: string): Promise<string> {
  const name = row.text('name').trim() || row.sourceId;
  if (!(await exists(table, sql`company_id = ${row.companyId} AND fold(name) = fold(${name})`))) return name;
  row.change('renamed, since another has its name');
  return `${name} (${row.sourceId})`;
}
