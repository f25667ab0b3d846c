// The one language in which lists are narrowed: conditions that must all hold, some of which are groups where any may.
import { z } from 'zod';
import { because } from '../errors/index.ts';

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
