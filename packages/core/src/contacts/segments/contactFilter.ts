import { z } from 'zod';
import { compileFilter, type FilterColumn } from '../../accounts/filters/index.ts';
import {
  bareTaxId,
  conditionsIn,
  contactFilterFields,
  filterOn,
  valuesOf,
  type BuiltInContactField,
  type Condition,
  type ContactField,
  type Filter,
} from '@balcao/contracts';
import { readSettings } from '../../accounts/settings/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { allOf, anyOf, Sql, sql } from '../../infra/database/index.ts';
import { parseInput } from '../../infra/errors/index.ts';
import { extensionPoint } from '../../infra/runtime/index.ts';
import { readFields } from '../fields/index.ts';
import { mayHaveTag, narrowestFirst, onFigure, shareMeeting } from './figures.ts';

// How each field of a filter on contacts is read.

/** Whether a statement on the row of `contacts` finds anything. */
type Exists = (statement: Sql) => Sql;

/** For the fields that other modules keep. Of the contact, they may read only `contacts.id`. */
export const contactColumns = extensionPoint<Exists, Partial<Record<BuiltInContactField, FilterColumn>>>();

const ROW_COLUMNS: Partial<Record<BuiltInContactField, FilterColumn>> = {
  name: sql`contacts.name`,
  number: sql`contacts.number`,
  areaCode: sql`substring(contacts.number FROM '^55([0-9]{2})[0-9]{8,9}$')`,
  email: sql`contacts.email`,
  tag: { list: sql`contacts.tag_ids` },
  owner: sql`contacts.owner_id`,
  store: sql`contacts.store_id`,
  origin: sql`(contacts.origin ->> 'kind')`,
  originName: sql`(contacts.origin ->> 'name')`,
  createdAt: sql`contacts.created_at`,
  consent: sql`(contacts.consented_at IS NOT NULL)`,
};

const builtInColumns = (exists: Exists): Partial<Record<BuiltInContactField, FilterColumn>> => ({
  ...ROW_COLUMNS,
  wroteAt: {
    latestIsFrom: (instant) =>
      exists(
        sql`SELECT FROM messages WHERE contact_id = contacts.id AND ${allOf(instant && sql`sent_at >= ${instant}`)}`,
      ),
  },
});

/** A value that does not fit a number or a date counts as none. */
export function columnOf({ id, type }: ContactField): Sql {
  const [json, text] = [
    sql`(contacts.fields -> ${String(id)}::text)`,
    sql`(contacts.fields ->> ${String(id)}::text)`,
  ];
  if (type === 'number' || type === 'money')
    return sql`CASE jsonb_typeof(${json}) WHEN 'number' THEN ${json}::float8 END`;
  if (type === 'date') return sql`CASE WHEN ${text} LIKE '____-__-__' THEN ${text} END`;
  return type === 'flag' ? sql`(${json} = 'true' IS TRUE)` : text;
}

export const rowByRow: Exists = (statement) => sql`EXISTS (${statement} OFFSET 0)`;

export const columnsOfContact = async (
  fields: ContactField[],
  exists: Exists,
): Promise<Record<string, FilterColumn>> => ({
  ...Object.fromEntries(fields.map((field) => [field.key, columnOf(field)])),
  ...(Object.assign(builtInColumns(exists), ...(await contactColumns.run(exists))) as Record<
    string,
    FilterColumn
  >),
});

/** A number, a CPF or a CNPJ is stored with no punctuation. */
export const asStoredIn =
  (fields: ContactField[]) =>
  (condition: Condition): Condition => {
    const { field, value } = condition;
    if (typeof value !== 'string') return condition;
    if (field === 'number') return { ...condition, value: value.replace(/\D/g, '') || value };
    const isTaxId = fields.some(({ key, type }) => key === field && type === 'taxId');
    return isTaxId ? { ...condition, value: bareTaxId(value) || value } : condition;
  };

/** Refuses a filter that does not suit the company's fields. */
export const checkContactFilter = (fields: ContactField[], given: Filter): Filter =>
  parseInput(z.object({ filter: filterOn(contactFilterFields(fields)) }), { filter: given }).filter;

export interface CompiledFilter {
  /** What a row of `contact_figures` can tell alone. */
  onFigures?: Sql;
  /** The rest, for finding all matches through indexes and joins. */
  rest: Sql;
  /** Whether the rest needs more of a contact than its id. */
  readsRows: boolean;
  /** All of it, to try on rows of `contacts` one at a time. */
  rowByRow: Sql;
}

export async function compileContactFilter(actor: Actor, given: Filter): Promise<CompiledFilter> {
  const fields = await readFields(actor);
  const own = new Map(fields.map((field) => [field.key, field]));
  const { timeZone } = await readSettings(actor);

  const decided: { test: Sql; share: number }[] = [];
  const narrowing: typeof decided = [];
  const [whole, rest]: [Filter, Filter] = [{ all: [] }, { all: [] }];
  for (const part of checkContactFilter(fields, given).all) {
    const any = conditionsIn({ all: [part] }).map(asStoredIn(fields));
    whole.all.push({ any });
    const tests = any.map((condition) => onFigure(own.get(condition.field), condition, timeZone));
    const share = any.reduce((sum, condition) => sum + shareMeeting(own.get(condition.field), condition), 0);
    if (tests.every(Boolean)) decided.push({ test: anyOf(...tests), share });
    else rest.all.push({ any });
    if (any.every(({ field, op }) => field === 'tag' && op === 'is'))
      narrowing.push({ test: mayHaveTag(any.flatMap(valuesOf)), share: 0 });
  }
  const compile = async (filter: Filter, exists: Exists) =>
    compileFilter(actor, filter, contactFilterFields(fields), await columnsOfContact(fields, exists));

  // With no condition on a field, the tags' own index is quicker.
  const onFigures = decided.length > 0 ? narrowestFirst([...narrowing, ...decided]) : undefined;
  return {
    onFigures,
    rest: await compile(rest, (statement) => sql`EXISTS (${statement})`),
    readsRows: conditionsIn(rest).some(({ field }) => own.has(field) || field in ROW_COLUMNS),
    rowByRow: await compile(whole, rowByRow),
  };
}
