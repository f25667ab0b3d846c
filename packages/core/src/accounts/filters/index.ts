import {
  conditionsIn,
  ME,
  valuesOf,
  type Condition,
  type Filter,
  type FilterField,
  type FilterFields,
  type Operator,
} from '@balcao/contracts';
import { DateTime } from 'luxon';
import type { Actor } from '../../infra/access/index.ts';
import { allOf, anyOf, contains, Sql, sql } from '../../infra/database/index.ts';
import { now } from '../../infra/runtime/index.ts';
import { readSettings } from '../settings/index.ts';

/** Where a field's value is. A `list` holds several, and a condition asks whether any of them fits. */
export type FilterColumn = Sql | { list: Sql };

/** A filter that has passed `filterOn(fields)`, as a condition. Days are the company's. */
export async function compileFilter<Fields extends FilterFields>(
  actor: Actor,
  filter: Filter,
  fields: Fields,
  columns: Record<keyof Fields, FilterColumn>,
): Promise<Sql> {
  const hasDays = conditionsIn(filter).some(({ field }) => fields[field]?.type === 'date');
  const zone = hasDays ? (await readSettings(actor)).timeZone : 'UTC';

  function compile(condition: Condition): Sql {
    const { field, op } = condition;
    const [{ type }, column] = [fields[field] as FilterField, columns[field] as FilterColumn];
    const values = valuesOf(condition).map((value) =>
      type === 'reference' && value === ME ? actor.userId : value,
    );
    if ('list' in column) return onList(column.list, op, values);
    if (type === 'date') return onDays(column, op, values[0], zone);
    if (type === 'text') return onText(column, op, String(values[0]));
    return onValue(column, op, type === 'number' ? [sql`${values[0]}::float8`] : values);
  }
  return allOf(
    ...filter.all.map((part) => ('any' in part ? anyOf(...part.any.map(compile)) : compile(part))),
  );
}

/** What has no value is "not" any of them. */
const not = (condition: Sql) => sql`(${condition}) IS NOT TRUE`;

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

function onDays(column: Sql, op: Operator, value: unknown, zone: string): Sql {
  const day =
    op === 'inLastDays'
      ? DateTime.fromJSDate(now(), { zone }).minus({ days: Number(value) - 1 })
      : DateTime.fromISO(String(value), { zone });
  return allOf(
    op !== 'atMost' && sql`${column} >= ${day.startOf('day').toJSDate()}`,
    (op === 'is' || op === 'atMost') && sql`${column} < ${day.plus({ days: 1 }).startOf('day').toJSDate()}`,
  );
}
