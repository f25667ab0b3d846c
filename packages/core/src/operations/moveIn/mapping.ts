import { randomBytes } from 'node:crypto';
import { color } from '@balcao/contracts';
import { identifier, query, sql, type Sql } from '../../infra/database/index.ts';
import { seal } from '../../infra/secrets/index.ts';
import type { Fields, Row } from './Row.ts';
import type { Joins } from './source.ts';

/** How one table of the source becomes ours. */
export interface Mapping {
  table: string;
  alsoCalled?: string[];
  /** Without one of these columns, the table is skipped. Any other may be missing. */
  needs: string[];
  joins?: Joins;
  /** The tables that come only through its `joins`, and its own columns that only another's do. */
  alsoReads?: { tables?: string[]; columns?: string[] };
  /** Absent when `convert` does the writing itself. */
  into?: string;
  /** What tells apart the rows of an `into` that has no id. */
  key?: string[];
  /** The table that each column refers to. */
  refers?: Record<string, string>;
  /** The columns, of which the first that leads somewhere tells a row's company. By default, the company's own. */
  owner?: string[];
  /** The columns of `into` that the rows which refer to it can read. */
  lends?: string[];
  /** For a `convert` that must see the rows before it. */
  isOneByOne?: boolean;
  /** The name of a further pass over rows that are already accounted for. */
  pass?: string;
  convert(row: Row): Fields | void | Promise<Fields | void>;
  /** The condition that finds the row which this one clashed with, and is then merged into. */
  twin?: { reason: string; where(fields: Fields): Sql };
  /** For a row that must not be lost: what to change in it after a clash. */
  afterClash?: Fields;
  /** Gets a batch's rows that were not skipped. */
  afterInsert?(rows: Row[]): Promise<void>;
  /** Runs once every table is in. `ours` is a condition on `company_id`. */
  settle?(ours: Sql): Promise<unknown>;
}

/** What an import does, in order. Its companies stay hidden, and so still, until `opening`. */
export interface Plan {
  mappings: Mapping[];
  opening: Mapping;
}

export const stepOf = ({ table, pass }: Pick<Mapping, 'table' | 'pass'>): string =>
  pass ? `${table} ${pass}` : table;

/** A secret as a field of bytes takes it. */
export const sealed = (secret: string): string => `\\x${seal(secret).toString('hex')}`;

export const exists = async (table: string, condition: Sql): Promise<boolean> =>
  (await query(sql`SELECT 1 FROM ${identifier(table)} WHERE ${condition} LIMIT 1`)).length > 0;

/** The row's name, with its old id after it if the company already has one like it. */
export async function freeName(row: Row, table: string, given = row.text('name')): Promise<string> {
  const name = given.trim() || row.sourceId;
  if (!(await exists(table, sql`company_id = ${row.companyId} AND fold(name) = fold(${name})`))) return name;
  row.change('renamed, since another has its name');
  return `${name} (${row.sourceId})`;
}

export const anyColor = (): string => `#${randomBytes(3).toString('hex')}`;

export const colorOf = (row: Row): string => row.parsed('color', color) ?? anyColor();
