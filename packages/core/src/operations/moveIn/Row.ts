import { randomUUID } from 'node:crypto';
import { defaultSettings } from '@balcao/contracts';
import { z } from 'zod';
import { readingsOf } from '../../infra/phoneNumbers/index.ts';
import { now } from '../../infra/runtime/index.ts';
import { Cells, type Remark } from './Cells.ts';
import type { Conventions, Values } from './conventions.ts';
import type { FilePlace, OldFile, OldFolder } from './oldFolder.ts';

/** A row of one of our tables, by column. Its id, company and dates are added for it. */
export type Fields = Record<string, unknown>;

/** A row that has already come, with the columns that its mapping lends, in camel case. */
export type Parent = { id: number; companyId: number } & Values;

export interface Surroundings {
  /** What a row reads of its table's `Mapping`. */
  mapping: { needs: string[]; owner?: string[] };
  /** By column, and then by the source's id. */
  parents: Map<string, Map<unknown, Parent>>;
  /** The company of a source that has only one. */
  soleCompanyId?: number;
  /** By step: what is added to the source's ids. */
  idRanges: Record<string, { offset: number }>;
  conventions: Conventions;
  folder: OldFolder;
  /** Gathers the columns that were asked for, so that the report can name the others. */
  columnsRead: Set<string>;
}

/** Thrown to leave a row behind. Its message goes in the report. */
export class Skip extends Error {}

/** One row of the source, with what it refers to. */
export class Row extends Cells {
  readonly #around: Surroundings;
  #companyId?: number;
  readonly files: OldFile[] = [];
  /** Set when it does not become a row of its own. */
  fate?: Remark;
  fields?: Fields;

  constructor(values: Values, around: Surroundings) {
    super(values, [], around.columnsRead);
    this.#around = around;
  }

  get sourceId(): string {
    return this.text('id') || this.#around.mapping.needs.map((column) => this.text(column)).join('/');
  }

  get companyId(): number {
    return (this.#companyId ??= this.#findCompany());
  }

  /** The old systems send to bare digits as they are, so they have their country code. What cannot be read is kept. */
  phoneNumber(column: string): string {
    const [written = ''] = this.text(column).split('@');
    const { international, national, isBare } = readingsOf(written, defaultSettings);
    return (isBare ? international : (international ?? national)) ?? written.replace(/\D/g, '');
  }

  get createdAt(): Date {
    return this.instant(this.#around.conventions.columns.createdAt) ?? now();
  }

  get updatedAt(): Date {
    return this.instant(this.#around.conventions.columns.updatedAt) ?? this.createdAt;
  }

  uuid = (): string => z.uuid().safeParse(this.value('uuid')).data ?? randomUUID();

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

  /** The id that a step gives to one of the source's, whether or not that row has come. */
  idIn(step: string, sourceId: number): number {
    return (this.#around.idRanges[step]?.offset ?? 0) + sourceId;
  }

  /** The file that the column names. As a field's value, it stands for its id. */
  async file(column: string, place: FilePlace = {}): Promise<OldFile | null> {
    const named = this.text(column);
    if (!named) return null;
    const { conventions, folder } = this.#around;
    const formerCompanyId = this.companyId - this.idIn(conventions.companies, 0);
    const file = await folder.find(named, { companyId: this.companyId, formerCompanyId }, place);
    if (file) this.files.push(file);
    else this.change(`its file is not in the ${conventions.folder.name} folder`);
    return file ?? null;
  }

  merge = (reason: string, mergedInto?: number): void =>
    void (this.fate = { outcome: 'merged', reason, mergedInto });

  skip = (reason: string): void => void (this.fate = { outcome: 'skipped', reason });

  #lookUp = (column: string) => this.#around.parents.get(column)?.get(Number(this.value(column)));

  #findCompany(): number {
    const { mapping, soleCompanyId, conventions } = this.#around;
    const { company } = conventions.columns;
    const stated = this.#lookUp(company)?.id;
    const inherited = mapping.owner?.map((column) => this.#lookUp(column)?.companyId).find(Boolean);
    if (mapping.owner && !inherited) throw new Skip(`its ${mapping.owner[0]} leads nowhere`);
    if (stated && inherited && stated !== inherited) throw new Skip('it is of two companies at once');
    // An empty one is what a deleted company leaves behind.
    const companyId = inherited ?? (this.has(company) ? stated : soleCompanyId);
    if (!companyId) throw new Skip(`its ${company} leads nowhere`);
    return companyId;
  }
}
