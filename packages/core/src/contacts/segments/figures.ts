// Reading a million contacts' JSON takes too long. So the table `contact_figures` holds the value of each of
// a company's first fields, as one number: see `figure_of` among the migrations. Here are the conditions on those.
import { valuesOf, type AnniversaryPeriod, type Condition, type ContactField } from '@balcao/contracts';
import type { DateTime } from 'luxon';
import { anniversariesIn, spanOf } from '../../accounts/filters/index.ts';
import { allOf, identifier, listOf, sql, type Sql } from '../../infra/database/index.ts';
import { placeOf } from '../fields/index.ts';

const FIELDS_WITH_FIGURES = 28;
/** Where each kind of value starts. Numbers lie below them all. */
const [FLAGS, DAYS, TEXTS] = [1e15, 2e15, 4e15];

const exactly = (figure: unknown) => sql`${figure}::float8`;

/** Nothing, where only the value itself can tell. */
export function onFigure(
  field: ContactField | undefined,
  condition: Condition,
  zone: string,
): Sql | undefined {
  const { op, value } = condition;
  if (!field || placeOf(field) > FIELDS_WITH_FIGURES || op === 'contains') return undefined;
  const figure = identifier(`figure_${placeOf(field)}`);

  function test(): Sql {
    switch (field?.type) {
      case 'flag':
        return sql`${figure} = ${exactly(FLAGS + 1)}`;
      case 'number':
      case 'money':
        if (op === 'is') return sql`${figure} = ${exactly(value)}`;
        if (op === 'atMost') return sql`${figure} <= ${exactly(value)}`;
        return sql`(${figure} >= ${exactly(value ?? -FLAGS)} AND ${figure} < ${exactly(FLAGS)})`;
      case 'date':
        return onDay(figure, condition, zone);
      default: {
        const figures = valuesOf(condition).map(
          (text) => sql`figure_of(${JSON.stringify(String(text).trim())}::jsonb)`,
        );
        return figures.length > 0 ? sql`${figure} IN (${listOf(figures)})` : sql`${figure} IS NOT NULL`;
      }
    }
  }
  return op === 'isNot' || op === 'isEmpty' || value === false ? sql`(${test()}) IS NOT TRUE` : test();
}

/** True of every contact that has one of these tags, and of few others. It spares reading the rows of the rest. */
export const mayHaveTag = (tagIds: unknown[]): Sql => sql`tag_bits & bits_of(${tagIds}::bigint[]) <> 0`;

/** A guess at the share of contacts that meet a condition. */
export function shareMeeting(field: ContactField | undefined, { op }: Condition): number {
  if (op === 'isNot' || op === 'isNotEmpty') return 0.8;
  if (op === 'anniversary') return 0.05;
  if (op !== 'is') return 0.5;
  return field?.type === 'flag' ? 0.4 : field?.type === 'choice' ? 0.3 : 0.1;
}

/** The test that rules out most goes first. Without `IS TRUE`, PostgreSQL would start with the shortest. */
export const narrowestFirst = (tests: { test: Sql; share: number }[]): Sql =>
  sql`(${allOf(...tests.toSorted((one, other) => one.share - other.share).map(({ test }) => test))}) IS TRUE`;

function onDay(figure: Sql, { op, value }: Condition, zone: string): Sql {
  const edge = (day: DateTime | undefined, otherwise: number) =>
    exactly(day ? DAYS + Number(day.toFormat('yyyyMMdd')) : otherwise);
  const { from, until } = value === undefined || op === 'anniversary' ? {} : spanOf(op, value, zone);
  const isWithin = sql`${figure} >= ${edge(from, DAYS)} AND ${figure} < ${edge(until, TEXTS)}`;
  if (op !== 'anniversary') return sql`(${isWithin})`;
  const days = anniversariesIn(value as AnniversaryPeriod, zone).map((day) => Number(day.replace('-', '')));
  return sql`(${figure}::bigint % 10000 = ANY(${days}) AND ${isWithin})`;
}
