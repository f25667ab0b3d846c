import { z } from 'zod';

/** As long as a cell of Excel. */
export const LONGEST_VALUE = 32_767;

export const fieldValue = z.union([z.string(), z.number(), z.boolean()]);
/** A date is `YYYY-MM-DD`, and a CPF or CNPJ has no punctuation. A text in a field of another type is one that did not fit. */
export type FieldValue = z.output<typeof fieldValue>;

export const givenValue = z.union([z.string().max(LONGEST_VALUE), z.number(), z.boolean(), z.null()]);
export type GivenValues = Record<string, z.output<typeof givenValue>>;
