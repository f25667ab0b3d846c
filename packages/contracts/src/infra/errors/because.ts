// Apart from the wording, which the web app then loads only with a form.
import type { TextValues, Translated } from '../language/index.ts';
import type { Cause } from './validation.ts';

/** For `.refine(check, because('timeZone'))`: names the wording of a failed check. An empty field is just "Required", unless `whenEmpty`. */
export const because = (cause: Cause, { whenEmpty = false, values = {} as TextValues } = {}) => ({
  params: { cause, whenEmpty, values },
});

/** Stops at this fault, and words it so even when the field is empty. */
export const stopWith = (words: Translated) => ({ ...because(words, { whenEmpty: true }), abort: true });
