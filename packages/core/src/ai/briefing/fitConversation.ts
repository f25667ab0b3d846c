import { LONGEST_LINE } from '../../automation/index.ts';

/** A model is paid by the word, and it is the customer who chooses how many. */
const MOST_CHARACTERS = 48_000;
const CUT = ' […]';

/** For any other task than answering a customer, for which a prompt's own limit is meant. */
export const LEAST_TOKENS = 1000;

/** The latest texts that fit in one request, oldest first, each cut to a length. */
export function fitConversation(texts: string[], room = MOST_CHARACTERS): string[] {
  const kept: string[] = [];
  for (const whole of texts.toReversed()) {
    const text = whole.length < LONGEST_LINE ? whole : whole.slice(0, LONGEST_LINE).toWellFormed() + CUT;
    room -= text.length + 1;
    if (room < 0) break;
    kept.unshift(text);
  }
  return kept;
}
