import { z } from 'zod';
import { because } from '../errors/index.ts';
import {
  anniversaryPeriods,
  operatorsOf,
  takesDays,
  type AnniversaryPeriod,
  type FilterField,
  type FilterFields,
} from './fields.ts';
import {
  conditionsIn,
  filter,
  ME,
  MOST_CONDITIONS,
  valuesOf,
  type Condition,
  type Operator,
} from './filter.ts';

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
