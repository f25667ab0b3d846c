// The one language in which lists are narrowed: conditions that must all hold, some of which are groups where any may.
import { z } from 'zod';
import { because } from '../errors/index.ts';

export type FilterField =
  | { type: 'reference'; kind: string }
  | { type: 'choice'; choices: readonly string[]; mayBeEmpty?: boolean }
  /** A `date` is when something happened. A `day` has no time, and may lie ahead. */
  | { type: 'flag' | 'number' | 'text' | 'date' | 'day'; mayBeEmpty?: boolean };
export type FilterFields = Record<string, FilterField>;

const OPERATORS = [
  'is',
  'isNot',
  'contains',
  'atLeast',
  'atMost',
  'inLastDays',
  'overDaysAgo',
  'inNextDays',
  'anniversary',
  'isEmpty',
  'isNotEmpty',
] as const;
export type Operator = (typeof OPERATORS)[number];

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

/** Stands for whoever is looking, so that one shared view serves every agent. */
export const ME = 'me';
export const MOST_CONDITIONS = 20;

const scalar = z.union([z.string().max(200), z.number(), z.boolean()]);
const condition = z.object({
  field: z.string().max(100),
  op: z.enum(OPERATORS),
  value: z.union([scalar, z.array(scalar).min(1).max(200)]).optional(),
});
export type Condition = z.output<typeof condition>;

const anyOf = z.object({ any: z.array(condition).min(1).max(MOST_CONDITIONS) });

const flatFilter = z.object({ all: z.array(z.union([condition, anyOf])).max(MOST_CONDITIONS) });
export type Filter = z.output<typeof flatFilter>;

const TOO_DEEP = {
  pt: 'Um filtro tem só dois níveis: “all”, e nele grupos “any” de condições',
  en: 'A filter has only two levels: “all”, and in it “any” groups of conditions',
  es: 'Un filtro solo tiene dos niveles: “all”, y en él grupos “any” de condiciones',
};

const group = z.union([z.object({ all: z.array(z.unknown()) }), z.object({ any: z.array(z.unknown()) })]);
const isGroup = (part: unknown) => group.safeParse(part).success;

function isTooDeep(given: unknown): boolean {
  const parts = z.object({ all: z.array(z.unknown()) }).safeParse(given).data?.all ?? [];
  return parts.some((part) => {
    const { data } = group.safeParse(part);
    return data && ('all' in data || data.any.some(isGroup));
  });
}

export const filter = z.preprocess((input: Filter, context) => {
  if (isTooDeep(input)) context.addIssue({ code: 'custom', input, ...because(TOO_DEEP) });
  return input;
}, flatFilter);

export const conditionsIn = ({ all }: Filter): Condition[] =>
  all.flatMap((part) => ('any' in part ? part.any : part));

export const valuesOf = ({ value }: Condition) => (value === undefined ? [] : [value].flat());

const isWhole = (value: unknown, least: number, most: number) =>
  Number.isInteger(value) && Number(value) >= least && Number(value) <= most;
const day = z.iso.date().regex(/^[12]/);

function fits(field: FilterField, op: Operator, value: unknown): boolean {
  switch (field.type) {
    case 'reference':
      return isWhole(value, 1, Number.MAX_SAFE_INTEGER) || (field.kind === 'user' && value === ME);
    case 'choice':
      return field.choices.includes(value as string);
    case 'flag':
      return typeof value === 'boolean';
    case 'number':
      return typeof value === 'number' && Math.abs(value) < 1e15;
    case 'text':
      return typeof value === 'string' && value.trim() !== '';
    case 'date':
    case 'day':
      if (op === 'anniversary') return anniversaryPeriods.includes(value as AnniversaryPeriod);
      return takesDays(op) ? isWhole(value, 1, 3650) : day.safeParse(value).success;
  }
}

/** Whether it has what its field and operator take. `is` and `isNot` take a list too, which means any of them. */
export function isSound(fields: FilterFields, given: Condition): boolean {
  const field = Object.hasOwn(fields, given.field) ? fields[given.field] : undefined;
  if (!field || !operatorsOf(field).includes(given.op)) return false;
  const values = valuesOf(given);
  if (given.op === 'isEmpty' || given.op === 'isNotEmpty') return values.length === 0;
  const takesList = field.type === 'reference' || field.type === 'choice';
  return (
    (takesList ? values.length > 0 : values.length === 1) &&
    values.every((value) => fits(field, given.op, value))
  );
}

const UNKNOWN = {
  pt: 'Não há o campo “{field}”. Use um destes: {fields}',
  en: 'There is no field “{field}”. Use one of: {fields}',
  es: 'No existe el campo “{field}”. Usa uno de estos: {fields}',
};
const UNSOUND = {
  pt: 'A condição “{field} {op}” não existe, ou o valor não serve para ela',
  en: 'The condition “{field} {op}” does not exist, or its value does not fit',
  es: 'La condición “{field} {op}” no existe, o su valor no sirve',
};

/** A filter on these fields. */
export const filterOn = (fields: FilterFields) =>
  filter
    .superRefine((input, context) => {
      const conditions = conditionsIn(input);
      const fault = conditions.find((each) => !isSound(fields, each));
      if (conditions.length > MOST_CONDITIONS)
        context.addIssue({
          code: 'custom',
          input,
          ...because('tooBig', { values: { limit: MOST_CONDITIONS } }),
        });
      if (!fault) return;
      const values = { field: fault.field, op: fault.op, fields: Object.keys(fields).join(', ') };
      context.addIssue({
        code: 'custom',
        input,
        ...because(Object.hasOwn(fields, fault.field) ? UNSOUND : UNKNOWN, { values }),
      });
    })
    .describe(`Conditions on ${Object.keys(fields).join(', ')}. In a query, as JSON.`);
