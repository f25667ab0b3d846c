import { currentLanguage } from '../../../client/index.ts';

/** A rate or a coefficient, with the reader's decimal mark. Nothing gives an empty field. */
export const writeDecimal = (value?: number | string | null): string =>
  value === undefined || value === null
    ? ''
    : Number(value).toLocaleString(currentLanguage(), { maximumFractionDigits: 10, useGrouping: false });

const numeric = (inputMode: 'numeric' | 'decimal', mask: (typed: string) => string) => ({
  mask,
  slotProps: { input: { inputMode } },
});

// Props for a `TextField`.

export const asCount = numeric('numeric', (typed) => typed.replace(/\D/g, '').slice(0, 3));

/** A minus stays, so that the form can say what is wrong with it. */
export const asDecimal = numeric('decimal', (typed) => typed.replace(/[^\d.,-]/g, '').slice(0, 16));

export const asPercentage = numeric(
  'decimal',
  (typed) => /^\d{0,3}(?:[.,]\d{0,2})?/.exec(typed.replace(/[^\d.,]/g, ''))?.[0] ?? '',
);
