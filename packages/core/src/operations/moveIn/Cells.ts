import type { z } from 'zod';
import { storable } from '../../infra/database/index.ts';
import type { Values } from './conventions.ts';

export interface Remark {
  outcome: 'changed' | 'merged' | 'skipped';
  reason: string;
  mergedInto?: number;
}

const isObject = (value: unknown): value is Values =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The values of a row, or of an object in one. A column that the source lacks reads as an empty one. */
export class Cells {
  readonly #values: Values;
  readonly #columnsRead?: Set<string>;
  readonly changes: Remark[];

  constructor(values: Values, changes: Remark[] = [], columnsRead?: Set<string>) {
    this.#values = values;
    this.changes = changes;
    this.#columnsRead = columnsRead;
  }

  get columns(): string[] {
    return Object.keys(this.#values);
  }

  has = (column: string): boolean => column in this.#values;

  value(column: string): unknown {
    this.#columnsRead?.add(column);
    return this.#values[column] ?? undefined;
  }

  text(column: string): string {
    const value = this.value(column) ?? '';
    return typeof value === 'string' ? value : JSON.stringify(value);
  }

  digits = (column: string): string => this.text(column).replace(/\D/g, '');

  /** Forks keep numbers in text columns too. */
  number(column: string): number | null {
    const text = this.text(column)
      .trim()
      .replace(/^(\d+),(\d+)$/, '$1.$2');
    if (text && Number.isFinite(Number(text))) return Number(text);
    if (text) this.change(`its ${column} is not a number, and was dropped`);
    return null;
  }

  count = (column: string, standard = 0): number => Math.max(Math.round(this.number(column) ?? standard), 0);

  flag(column: string, standard = false): boolean {
    const text = this.text(column);
    if (/^(true|t|1|enabled?)$/i.test(text)) return true;
    if (/^(false|f|0|d[ie]sabled?)$/i.test(text)) return false;
    if (text) this.#cannotRead(column);
    return standard;
  }

  /** One with no offset is in UTC, as Sequelize and Rails write it. */
  instant(column: string): Date | null {
    const time = Date.parse(this.text(column).replace(/(T[\d:.]+)$/, '$1Z'));
    if (Number.isNaN(time) && this.text(column)) this.#cannotRead(column);
    return Number.isNaN(time) ? null : new Date(time);
  }

  day = (column: string): string | null => this.instant(column)?.toISOString().slice(0, 10) ?? null;

  /** Whether the column is of JSON or of text. */
  json(column: string): unknown {
    const value = this.value(column);
    try {
      return storable(typeof value === 'string' ? JSON.parse(value) : value);
    } catch {
      if (value !== '') this.#cannotRead(column);
      return undefined;
    }
  }

  /** A value that must fit a schema. */
  parsed<Value>(column: string, schema: z.ZodType<Value>): Value | undefined {
    const text = this.text(column).trim();
    const { data } = schema.safeParse(text);
    if (text && data === undefined) this.#cannotRead(column);
    return data;
  }

  /** The object that a column holds. What cannot be read of it is remarked on the row. */
  part(column: string): Cells {
    const value = this.json(column);
    return new Cells(isObject(value) ? value : {}, this.changes);
  }

  parts(column: string): Cells[] {
    const list = this.json(column);
    return Array.isArray(list) ? list.filter(isObject).map((one) => new Cells(one, this.changes)) : [];
  }

  change(reason: string): void {
    if (!this.changes.some((made) => made.reason === reason))
      this.changes.push({ outcome: 'changed', reason });
  }

  #cannotRead = (column: string) => this.change(`its ${column} cannot be read, and was dropped`);
}
