import type { Operator } from './filter.ts';

export type FilterField =
  | { type: 'reference'; kind: string }
  | { type: 'choice'; choices: readonly string[]; mayBeEmpty?: boolean }
  /** A `date` is when something happened. A `day` has no time, and may lie ahead. */
  | { type: 'flag' | 'number' | 'text' | 'date' | 'day'; mayBeEmpty?: boolean };
export type FilterFields = Record<string, FilterField>;

const operatorsByType: Record<FilterField['type'], readonly [Operator, ...Operator[]]> = {
  reference: ['is', 'isNot', 'isEmpty', 'isNotEmpty'],
  choice: ['is', 'isNot'],
  flag: ['is'],
  number: ['atLeast', 'atMost', 'is', 'isEmpty', 'isNotEmpty'],
  text: ['contains', 'is', 'isNot', 'isEmpty', 'isNotEmpty'],
  date: ['inLastDays', 'overDaysAgo', 'is', 'atLeast', 'atMost'],
  day: ['anniversary', 'is', 'atLeast', 'atMost', 'inLastDays', 'overDaysAgo', 'inNextDays'],
};

/** The likeliest first. */
export function operatorsOf(field: FilterField): readonly [Operator, ...Operator[]] {
  const usual = operatorsByType[field.type];
  return 'mayBeEmpty' in field && field.mayBeEmpty ? [...usual, 'isEmpty', 'isNotEmpty'] : usual;
}

export const takesDays = (op: Operator): boolean => ['inLastDays', 'overDaysAgo', 'inNextDays'].includes(op);

/** Today, this week from Monday, and this month. */
export const anniversaryPeriods = ['day', 'week', 'month'] as const;
export type AnniversaryPeriod = (typeof anniversaryPeriods)[number];
