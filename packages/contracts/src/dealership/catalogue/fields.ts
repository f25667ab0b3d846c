import { z } from 'zod';
import { stopWith } from '../../infra/errors/index.ts';
import type { Translated } from '../../infra/language/index.ts';
import { readMoney } from '../../infra/money/index.ts';
import { fieldErrors } from './fieldErrors.ts';

const written = z.union([z.string().max(40), z.number()]);
const asText = (value: string | number) => String(value).trim();
const isBlank = (value: string | number | null) => value === null || asText(value) === '';

export const requiredAmount = (words: Translated) =>
  written
    .meta({ examples: ['18990.00'] })
    .refine((value) => Number(readMoney(value)) > 0, stopWith(words))
    .transform((value) => readMoney(value) ?? '');

/** An amount that a form may leave empty. */
export const clearableAmount = (words: Translated) =>
  z
    .union([written, z.null()])
    .refine((value) => isBlank(value) || readMoney(value ?? '') !== undefined, stopWith(words))
    .transform((value) => readMoney(value ?? '') ?? null);

/** A rate or a coefficient, with a comma or a point, as `0.0412`. */
export function readDecimal(value: string | number): string | undefined {
  const [, whole, fraction] = /^(?=.*\d)(\d{0,4})(?:[.,](\d{0,10}))?$/.exec(asText(value)) ?? [];
  return whole === undefined ? undefined : `${Number(whole)}${fraction ? `.${fraction}` : ''}`;
}

export const decimal = (missing: Translated, negative = fieldErrors.negative) =>
  written
    .meta({ examples: ['0.5'] })
    .refine((value) => !isBlank(value), stopWith(missing))
    .refine((value) => !asText(value).startsWith('-'), stopWith(negative))
    .refine((value) => readDecimal(value) !== undefined, stopWith(fieldErrors.decimal))
    .transform((value) => readDecimal(value) ?? '');

const isPercentage = (value: string | number) =>
  /^\d+(\.\d\d?)?$/.test(readDecimal(value) ?? '') && Number(readDecimal(value)) <= 100;

export const percentage = (words: Translated) =>
  written
    .meta({ examples: ['20'] })
    .refine(isPercentage, stopWith(words))
    .transform((value) => readDecimal(value) ?? '');

export const clearablePercentage = z
  .union([written, z.null()])
  .refine((value) => isBlank(value) || isPercentage(value ?? ''), stopWith(fieldErrors.percentage))
  .transform((value) => readDecimal(value ?? '') ?? null);

const MOST_INSTALLMENTS = 360;

export const installments = (missing: Translated) =>
  written
    .meta({ examples: ['12'] })
    .refine((value) => !isBlank(value), stopWith(missing))
    .refine((value) => Number(value) > 0, stopWith(fieldErrors.noInstallments))
    .transform(Number)
    .pipe(z.int().max(MOST_INSTALLMENTS));

/** A day of the company's calendar. A time after it is ignored. */
export const calendarDay = z
  .string()
  .overwrite((text) => text.replace(/[T ]\d\d:.*/, ''))
  .refine((day) => day.startsWith('2') && z.iso.date().safeParse(day).success)
  .meta({ examples: ['2099-01-01'] });
