/**
 * Where WhatsApp and the numbering plan disagree by one digit: what stands before it, the digit, and what follows.
 * Brazil's mobiles gained a 9, Mexico's lost a 1, and Argentina's are written at home without their 9.
 */
const OPTIONAL_DIGITS = [
  { pattern: /^(55\d{2})9?([6-9]\d{7})$/, digit: '9', isInPlan: true },
  { pattern: /^(52)1?([2-9]\d{9})$/, digit: '1', isInPlan: false },
  { pattern: /^(54)9?([1-3]\d{9})$/, digit: '9', isInPlan: true },
];

/** Every spelling of one person's number, the numbering plan's first. */
export function formsOfNumber(number: string): [string, ...string[]] {
  for (const { pattern, digit, isInPlan } of OPTIONAL_DIGITS) {
    const [, before, after = ''] = pattern.exec(number) ?? [];
    if (!before) continue;
    const [long, short] = [before + digit + after, before + after];
    return isInPlan ? [long, short] : [short, long];
  }
  return [number];
}

/** The same for every form of a number. It is stored, so a change here needs a migration. */
export const canonicalNumber = (number: string): string => formsOfNumber(number)[0];
