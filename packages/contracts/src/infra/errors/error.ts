import type { Translated } from '../language/index.ts';

/** An HTTP status, and the wording in Portuguese, English and Spanish. */
export const error = (
  status: number,
  pt: string,
  en: string,
  es: string,
): Translated & { status: number } => ({
  status,
  pt,
  en,
  es,
});
