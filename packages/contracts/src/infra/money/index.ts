import { z } from 'zod';
import { because } from '../errors/index.ts';

/** What `numeric(12, 2)` holds. */
const MOST_DIGITS = 10;

/** The whole part and the centavos. A lone mark before three digits is in none of these: it could be either. */
const WRITINGS = [
  /^(\d+)(?:[.,](\d{1,2}))?$/,
  /^(\d{1,3}(?:\.\d{3})+),(\d{1,2})$/,
  /^(\d{1,3}(?:,\d{3})+)\.(\d{1,2})$/,
  /^(\d{1,3}(?:\.\d{3}){2,}|\d{1,3}(?:,\d{3}){2,})$/,
];

/** An amount as people write it (`R$ 18.990,00`, `18990.5`), as `18990.00`. Gives nothing for an ambiguous one. */
export function readMoney(written: string | number): string | undefined {
  const text = String(written)
    .trim()
    // In reais, a point before three digits marks thousands.
    .replace(/^(R\$\s*[1-9]\d{0,2})\.(\d{3})$/i, '$1$2')
    .replace(/^R\$\s*/i, '');
  const [, whole, centavos = ''] = WRITINGS.map((writing) => writing.exec(text)).find(Boolean) ?? [];
  const digits = whole?.replace(/\D/g, '').replace(/^0+\B/, '');
  return digits && digits.length <= MOST_DIGITS ? `${digits}.${centavos.padEnd(2, '0')}` : undefined;
}

/** An amount that a caller sends. It stays text from here to the database. */
export const moneyInput = z
  .union([z.string().max(40), z.number()])
  .meta({ examples: ['99.90'] })
  .refine((written) => readMoney(written) !== undefined, because('money'))
  .transform((written) => readMoney(written) ?? '');

/** Text on the server, a JSON number on the wire. */
export const money = z.string().transform(Number).pipe(z.number());

const inReais = new Intl.NumberFormat('pt-BR', { style: 'currency', currency: 'BRL' });

/** `R$ 18.990,00`, in every language. */
export const writeMoney = (amount: string | number): string =>
  inReais.format(String(readMoney(amount) ?? amount) as `${number}`);

/** Sums are made in whole centavos, which are exact. */
export const centavosOf = (amount: string | number): number =>
  Number(readMoney(amount)?.replace('.', '') ?? 0);

export const fromCentavos = (centavos: number): string =>
  String(centavos).padStart(3, '0').replace(/\d\d$/, '.$&');
