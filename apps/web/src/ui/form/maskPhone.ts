const MOST_DIGITS = 11;

/** `(99) 99999-9999`, as far as it has been typed. A mark only ever comes before a digit, so that Backspace works. */
export function maskPhone(typed: string): string {
  const digits = typed
    .replace(/^\s*\+55/, '')
    .replace(/\D/g, '')
    .slice(0, MOST_DIGITS);
  const dash = digits.length === MOST_DIGITS - 1 ? 6 : 7;
  const parts = [digits.slice(0, 2), digits.slice(2, dash), digits.slice(dash)];
  return ['(', ') ', '-'].map((mark, index) => (parts[index] ? mark + parts[index] : '')).join('');
}
