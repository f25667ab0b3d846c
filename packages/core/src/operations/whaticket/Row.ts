import { randomUUID } from 'node:crypto';
import { defaultSettings } from '@balcao/contracts';
import { z } from 'zod';
import { storable } from '../../infra/database/index.ts';
import { readingsOf } from '../../infra/phoneNumbers/index.ts';
import { now } from '../../infra/runtime/index.ts';
import type { FilePlace, OldFile, PublicFolder } from './publicFolder.ts';
import type { Values } from './source.ts';

/** A row of one of our tables, by column. Its id, company and dates are added for it. */
export type Fields = Record<string, unknown>;

/** A row that has already come, with the columns that its mapping lends, in camel case. */
export type Parent = { id: number; companyId: number } & Values;

export interface Remark {
  outcome: 'changed' | 'merged' | 'skipped';
  reason: string;
  mergedInto?: number;
}

export interface Surroundings {
  /** What a row reads of its table's `Mapping`. */
  mapping: { needs: string[]; owner?: string[] };
  /** By column, and then by the source's id. */
  parents: Map<string, Map<unknown, Parent>>;
  /** The company of a source that has only one. */
  soleCompanyId?: number;
  companyOffset: number;
  publicFolder: PublicFolder;
  /** The source's best rating. */
  bestScore: number;
  /** Gathers the columns that were asked for, so that the report can name the others. */
  columnsRead: Set<string>;
}

/** Thrown to leave a row behind. Its message goes in the report. */
export class Skip extends Error {}

/** One row of the source. A column that a fork lacks reads as an empty one. */
export class Row {
  readonly #values: Values;
  readonly #around: Surroundings;
  #companyId?: number;
  readonly changes: Remark[] = [];
  readonly files: OldFile[] = [];
  /** Set when it does not become a row of its own. */
  fate?: Remark;
  fields?: Fields;

  constructor(values: Values, around: Surroundings) {
    this.#values = values;
    this.#around = around;
  }

  get sourceId(): string {
    return this.text('id') || this.#around.mapping.needs.map((column) => this.text(column)).join('/');
  }

  get companyId(): number {
    return (this.#companyId ??= this.#findCompany());
  }

  get bestScore(): number {
    return this.#around.bestScore;
  }

  has = (column: string): boolean => column in this.#values;

  value(column: string): unknown {
    this.#around.columnsRead.add(column);
    return this.#values[column] ?? undefined;
  }

  text(column: string): string {
    const value = this.value(column) ?? '';
    return typeof value === 'string' ? value : JSON.stringify(value);
  }

  digits = (column: string): string => this.text(column).replace(/\D/g, '');

  /** Whaticket sends to bare digits as they are, so they have their country code. What cannot be read is kept. */
  phoneNumber(column: string): string {
    const [written = ''] = this.text(column).split('@');
    const { international, national, isBare } = readingsOf(written, defaultSettings);
    return (isBare ? international : (international ?? national)) ?? written.replace(/\D/g, '');
  }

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

  /** One with no offset is in UTC, as Sequelize writes it. */
  instant(column: string): Date | null {
    const time = Date.parse(this.text(column).replace(/(T[\d:.]+)$/, '$1Z'));
    if (Number.isNaN(time) && this.text(column)) this.#cannotRead(column);
    return Number.isNaN(time) ? null : new Date(time);
  }

  day = (column: string): string | null => this.instant(column)?.toISOString().slice(0, 10) ?? null;

  get createdAt(): Date {
    return this.instant('createdAt') ?? now();
  }

  get updatedAt(): Date {
    return this.instant('updatedAt') ?? this.createdAt;
  }

  uuid = (): string => z.uuid().safeParse(this.value('uuid')).data ?? randomUUID();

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

  /** What the column refers to, if that has come and is the same company's. */
  find(column: string): Parent | undefined {
    const parent = this.#lookUp(column);
    if (parent && (parent.companyId === undefined || parent.companyId === this.companyId)) return parent;
    if (this.value(column)) this.change(`its ${column} leads nowhere, and was dropped`);
    return undefined;
  }

  idOf = (column: string): number | null => this.find(column)?.id ?? null;

  /** The same, for what the row is nothing without. */
  parent(column: string): Parent {
    const parent = this.find(column);
    if (!parent) throw new Skip(`its ${column} leads nowhere`);
    return parent;
  }

  /** The file that the column names. As a field's value, it stands for its id. */
  async file(column: string, place: FilePlace = {}): Promise<OldFile | null> {
    const named = this.text(column);
    if (!named) return null;
    const owner = { companyId: this.companyId, formerCompanyId: this.companyId - this.#around.companyOffset };
    const file = await this.#around.publicFolder.find(named, owner, place);
    if (file) this.files.push(file);
    else this.change('its file is not in the public folder');
    return file ?? null;
  }

  attachment = (folder?: string): Promise<OldFile | null> =>
    this.file('mediaPath', { folder, name: this.text('mediaName'), isShared: true });

  change(reason: string): void {
    if (!this.changes.some((made) => made.reason === reason))
      this.changes.push({ outcome: 'changed', reason });
  }

  #cannotRead = (column: string) => this.change(`its ${column} cannot be read, and was dropped`);

  merge = (reason: string, mergedInto?: number): void =>
    void (this.fate = { outcome: 'merged', reason, mergedInto });

  skip = (reason: string): void => void (this.fate = { outcome: 'skipped', reason });

  #lookUp = (column: string) => this.#around.parents.get(column)?.get(Number(this.value(column)));

  #findCompany(): number {
    const { mapping, soleCompanyId } = this.#around;
    const stated = this.#lookUp('companyId')?.id;
    const inherited = mapping.owner?.map((column) => this.#lookUp(column)?.companyId).find(Boolean);
    if (mapping.owner && !inherited) throw new Skip(`its ${mapping.owner[0]} leads nowhere`);
    if (stated && inherited && stated !== inherited) throw new Skip('it is of two companies at once');
    // An empty companyId is what a deleted company leaves behind.
    const companyId = inherited ?? (this.has('companyId') ? stated : soleCompanyId);
    if (!companyId) throw new Skip('its companyId leads nowhere');
    return companyId;
  }
}
