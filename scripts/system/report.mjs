/** A failure that the person at the terminal can put right. It is shown without a stack trace. */
export class Refusal extends Error {}

/** @param {string} text */
export const say = (text) => console.log(`» ${text}`);

/** @param {unknown} error */
export function reportFailure(error) {
  console.error(error instanceof Refusal ? `\n✖ ${error.message}` : error);
  process.exitCode = 1;
}
