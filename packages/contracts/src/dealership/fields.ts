import { z } from 'zod';
import { because } from '../errors/index.ts';
import type { Translated } from '../language/index.ts';
import { readMoney } from '../money/index.ts';
import { faults } from './faults.ts';

const written = z.union([z.string().max(40), z.number()]);
const asText = (value: string | number) => String(value).trim();
const isBlank = (value: string | number | null) => value === null || asText(value) === '';

/** Stops at this fault, and words it so even when the field is empty. */
export const orSay = (words: Translated) => ({ ...because(words, { whenEmpty: true }), abort: true });

export const catalogueName = z.string().trim().min(3).max(100);

export const crmId = z.union([z.string().trim().max(60), z.int().transform(String)]);
export const optionalCrmId = z.union([crmId, z.null().transform(() => '')]).optional();

export const brazilianPhone = z
  .string()
  .max(30)
  .overwrite((text) => text.replace(/\D/g, '').replace(/^55(?=\d{10,11}$)/, ''))
  .refine((digits) => /^\d{10,11}$/.test(digits), because('phone'))
  .meta({ description: 'With its area code. Only the digits are kept.', examples: ['(11) 98888-0000'] });

export const amountOrSay = (words: Translated) =>
  written
    .meta({ examples: ['18990.00'] })
    .refine((value) => Number(readMoney(value)) > 0, orSay(words))
    .transform((value) => readMoney(value) ?? '');

/** An amount that a form may leave empty. */
export const clearableAmount = (words: Translated) =>
  z
    .union([written, z.null()])
    .refine((value) => isBlank(value) || readMoney(value ?? '') !== undefined, orSay(words))
    .transform((value) => readMoney(value ?? '') ?? null);

/** A rate or a coefficient, with a comma or a point, as `0.0412`. */
export function readDecimal(value: string | number): string | undefined {
  const [, whole, fraction] = /^(?=.*\d)(\d{0,4})(?:[.,](\d{0,10}))?$/.exec(asText(value)) ?? [];
  return whole === undefined ? undefined : `${Number(whole)}${fraction ? `.${fraction}` : ''}`;
}

export const decimal = (missing: Translated, negative = faults.negative) =>
  written
    .meta({ examples: ['0.5'] })
    .refine((value) => !isBlank(value), orSay(missing))
    .refine((value) => !asText(value).startsWith('-'), orSay(negative))
    .refine((value) => readDecimal(value) !== undefined, orSay(faults.decimal))
    .transform((value) => readDecimal(value) ?? '');

const isPercentage = (value: string | number) =>
  /^\d+(\.\d\d?)?$/.test(readDecimal(value) ?? '') && Number(readDecimal(value)) <= 100;

export const percentage = (words: Translated) =>
  written
    .meta({ examples: ['20'] })
    .refine(isPercentage, orSay(words))
    .transform((value) => readDecimal(value) ?? '');

export const clearablePercentage = z
  .union([written, z.null()])
  .refine((value) => isBlank(value) || isPercentage(value ?? ''), orSay(faults.percentage))
  .transform((value) => readDecimal(value ?? '') ?? null);

const MOST_INSTALLMENTS = 360;

export const installments = (missing: Translated) =>
  written
    .meta({ examples: ['12'] })
    .refine((value) => !isBlank(value), orSay(missing))
    .refine((value) => Number(value) > 0, orSay(faults.noInstallments))
    .transform(Number)
    .pipe(z.int().max(MOST_INSTALLMENTS));

/** A day of the company's calendar. A time after it is ignored. */
export const calendarDay = z
  .string()
  .overwrite((text) => text.replace(/[T ]\d\d:.*/, ''))
  .refine((day) => day.startsWith('2') && z.iso.date().safeParse(day).success)
  .meta({ examples: ['2099-01-01'] });
