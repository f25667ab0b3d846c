import {
  conditionsIn,
  ME,
  valuesOf,
  type AnniversaryPeriod,
  type Condition,
  type Filter,
  type FilterField,
  type FilterFields,
  type Operator,
} from '@balcao/contracts';
import { DateTime } from 'luxon';
import type { Actor } from '../../infra/access/index.ts';
import { allOf, anyOf, contains, Sql, sql } from '../../infra/database/index.ts';
import { readSettings } from '../settings/index.ts';
import { anniversariesIn, spanOf } from './days.ts';

/** Where a field's value is. That of a `day` is text, as `YYYY-MM-DD`. */
export type FilterColumn =
  | Sql
  /** Several ids, of which a condition asks whether any fits. */
  | { list: Sql }
  /** The same, kept in another table: whether it has one of these or, given none, any. */
  | { hasAnyOf: (ids?: unknown[]) => Sql }
  /** The latest of several instants in another table: whether it is from this one on or, given none, whether there is any. */
  | { latestIsFrom: (instant?: Date) => Sql };

/** A filter that has passed `filterOn(fields)`, as a condition. Days are the company's. */
export async function compileFilter<Fields extends FilterFields>(
  actor: Actor,
  filter: Filter,
  fields: Fields,
  columns: Record<keyof Fields, FilterColumn>,
): Promise<Sql> {
  const hasDays = conditionsIn(filter).some(({ field }) =>
    ['date', 'day'].includes(fields[field]?.type ?? ''),
  );
  const zone = hasDays ? (await readSettings(actor)).timeZone : 'UTC';

  function compile(condition: Condition): Sql {
    const { field, op } = condition;
    const [{ type }, column] = [fields[field] as FilterField, columns[field] as FilterColumn];
    const values = valuesOf(condition).map((value) =>
      type === 'reference' && value === ME ? actor.userId : value,
    );
    if ('list' in column) return onList(column.list, op, values);
    if ('hasAnyOf' in column)
      return isPositive(op)
        ? column.hasAnyOf(valuesIfAny(values))
        : sql`NOT ${column.hasAnyOf(valuesIfAny(values))}`;
    if ('latestIsFrom' in column) return onLatest(column.latestIsFrom, op, values[0], zone);
    if ((type === 'date' || type === 'day') && values.length > 0)
      return onDays(column, type, op, values[0], zone);
    if (type === 'text') return onText(column, op, String(values[0]));
    return onValue(column, op, type === 'number' ? [sql`${values[0]}::float8`] : values);
  }
  return allOf(
    ...filter.all.map((part) => ('any' in part ? anyOf(...part.any.map(compile)) : compile(part))),
  );
}

/** What has no value is "not" any of them. */
const not = (condition: Sql) => sql`(${condition}) IS NOT TRUE`;

const isPositive = (op: Operator) => op === 'is' || op === 'isNotEmpty';
const valuesIfAny = (values: unknown[]) => (values.length > 0 ? values : undefined);

function onValue(column: Sql, op: Operator, values: unknown[]): Sql {
  const [value] = values;
  // Only a plain equality lets an index give a list's order too.
  const is = values.length === 1 ? sql`${column} = ${value}` : sql`${column} = ANY(${values})`;
  if (op === 'atLeast') return sql`${column} >= ${value}`;
  if (op === 'atMost') return sql`${column} <= ${value}`;
  if (op === 'isEmpty') return sql`${column} IS NULL`;
  if (op === 'isNotEmpty') return sql`${column} IS NOT NULL`;
  return op === 'isNot' ? not(is) : is;
}

function onList(column: Sql, op: Operator, values: unknown[]): Sql {
  const holdsAny = op === 'is' || op === 'isNot' ? sql`${column} && ${values}` : sql`${column} <> '{}'`;
  return op === 'is' || op === 'isNotEmpty' ? holdsAny : not(holdsAny);
}

function onText(column: Sql, op: Operator, text: string): Sql {
  if (op === 'contains') return contains(column, text.trim());
  const matches =
    op === 'is' || op === 'isNot' ? sql`fold(${column}) = fold(${text.trim()})` : sql`${column} <> ''`;
  return op === 'is' || op === 'isNotEmpty' ? matches : not(matches);
}

function onDays(column: Sql, type: 'date' | 'day', op: Operator, value: unknown, zone: string): Sql {
  if (op === 'anniversary')
    return sql`right(${column}, 5) = ANY(${anniversariesIn(value as AnniversaryPeriod, zone)})`;
  const { from, until } = spanOf(op, value, zone);
  const edge = (day: DateTime) =>
    type === 'day' ? sql`${day.toISODate()}::text COLLATE "C"` : day.toJSDate();
  return allOf(from && sql`${column} >= ${edge(from)}`, until && sql`${column} < ${edge(until)}`);
}

function onLatest(isFrom: (instant?: Date) => Sql, op: Operator, value: unknown, zone: string): Sql {
  if (value === undefined) return isPositive(op) ? isFrom() : sql`NOT ${isFrom()}`;
  const { from, until } = spanOf(op, value, zone);
  return allOf(
    isFrom(from?.toJSDate()),
    until && op !== 'inLastDays' && sql`NOT ${isFrom(until.toJSDate())}`,
  );
}
