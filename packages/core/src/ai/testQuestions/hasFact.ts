import { figuresIn, plainOf } from '../prices/index.ts';

/** Its words between spaces, with each number in one form and no currency. */
function comparable(text: string): string {
  let plain = plainOf(text);
  for (const { amount, start, end } of figuresIn(plain).toReversed())
    plain = `${plain.slice(0, start)} ${amount} ${plain.slice(end)}`;
  return ` ${plain
    .replace(/r\$|\breais\b/g, ' ')
    .replace(/[^\p{L}\p{N}%]+/gu, ' ')
    .trim()} `;
}

/** Whatever the case, accents and punctuation: "R$ 1.250" is in "1250,00 reais", and "7 dias" is not in "17 dias". */
export const hasFact = (answer: string, fact: string): boolean =>
  comparable(answer).includes(comparable(fact));
