import { Decimal } from 'decimal.js';

// Every figure that a seller, a customer or the AI sees comes from here.

/** Wide enough that nothing is rounded before an instalment is. */
const Exact = Decimal.clone({ precision: 50, rounding: Decimal.ROUND_HALF_UP });

/** A JSON number is read as the decimal that it prints as. */
type Figure = string | number;

export interface QuoteTerms {
  price: Figure;
  downPayment: Figure;
}

export interface Payments {
  downPayment: string;
  installments: number;
  installment: string;
  /** The down payment and every instalment. */
  total: string;
  /** The table is probably mistyped: see `isAbsurd`. */
  isAbsurd: boolean;
}

export const payCash = (price: Figure): Payments => payments(new Exact(0), 1, new Exact(price));

export function payByCard(
  { price, downPayment }: QuoteTerms,
  fee: { installmentCount: number; rate: Figure; coeficiente: Figure },
): Payments {
  const amount = new Exact(price).minus(downPayment);
  const installment = new Exact(fee.coeficiente).gt(0)
    ? amount.times(fee.coeficiente)
    : amount.times(new Exact(fee.rate).div(100).plus(1)).div(fee.installmentCount);
  return payments(new Exact(downPayment), fee.installmentCount, installment, amount);
}

/** A down payment under the term's entry is raised to it. */
export function payByFinancing(
  { price, downPayment }: QuoteTerms,
  term: { installment: number; entry: Figure; coefficient: Figure; tc: Figure | null },
): Payments {
  const entry = new Exact(price).times(term.entry).div(100).toDecimalPlaces(2, Decimal.ROUND_UP);
  const down = Exact.max(downPayment, entry);
  const financed = new Exact(price).minus(down).plus(term.tc ?? 0);
  return payments(down, term.installment, financed.times(term.coefficient), financed);
}

export function payByConsortium(link: { term: number; value: Figure; baseValue?: Figure }): Payments {
  const credit = link.baseValue === undefined ? undefined : new Exact(link.baseValue);
  return payments(new Exact(0), link.term, new Exact(link.value), credit);
}

/** So far from the list price that it is more often a slip than a deal. */
export const isImplausible = (price: Figure, listPrice: Figure): boolean =>
  new Exact(price).minus(listPrice).abs().gte(new Exact(listPrice).times('0.2'));

export const roundMoney = (amount: Figure): string => new Exact(amount).toFixed(2);

export const isLessThan = (amount: Figure, other: Figure): boolean => new Exact(amount).lt(other);

function payments(down: Decimal, installments: number, exact: Decimal, owed?: Decimal): Payments {
  const installment = exact.toDecimalPlaces(2);
  return {
    downPayment: down.toFixed(2),
    installments,
    installment: installment.toFixed(2),
    total: installment.times(installments).plus(down).toFixed(2),
    isAbsurd: owed !== undefined && isAbsurd(exact.times(installments), owed, installments),
  };
}

/** Over 1% less than what is owed, or more than it by 20% and 6% for each instalment. */
const isAbsurd = (paid: Decimal, owed: Decimal, installments: number): boolean =>
  paid.lt(owed.times('0.99')) || paid.gt(owed.times(new Exact('0.06').times(installments).plus('1.2')));
