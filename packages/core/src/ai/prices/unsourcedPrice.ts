import { COUNTS, readFigures, type ReadFigure } from './kinds.ts';

const OF_PRICES =
  /\b(cust(a|am|o|ara|aria)|precos?|valor(es)?|total|taxa|frete|mensalidade|entrada|desconto|parcelas?|cobramos|sai|saem|ficam?|faco|costs?|prices?|fee|cuestan?|precios?|cuotas?)\b/;
const PRICE_BEFORE = /\b(por( apenas| so)?|\d+ ?x) $/;
const PRICE_AFTER = /^ ?(a vista|no (pix|boleto|cartao|dinheiro)|mensais|de entrada|de desconto)\b/;

const CENTAVOS = /^[\d.]+,\d\d$|^\d{1,3}(,\d{3})+\.\d\d$/;
const THOUSANDS = /\d[.,]\d{3}|mil|thousand/;
/** In centavos. A whole number below it is a count or a place in an order. */
const LEAST_BARE_PRICE = 1000;

/** What leads up to the 1500 of "Av. Brasil, 1500". */
const STREET_BEFORE =
  /\b(rua|av|avenida|alameda|travessa|praca|estrada|rodovia|calle)\.?( [a-z]+\.?){1,5},? (n[°o]?\.? ?|numero )?$/;

/** The 160 of "CG 160 por R$ 18.990", but not the 100 of "de 100 por R$ 80". */
const isInName = ({ before, after }: ReadFigure) =>
  /(?<!\bde)(?<=[a-z]) $/.test(before) && /^[a-z :]*[$€£]/.test(after);

/** By its form, or by its sentence. One that writes a price with its currency is taken to write them all so. */
function looksLikePrice(figure: ReadFigure, marked: Set<number>): boolean {
  const { written, amount, before, after, sentence } = figure;
  if (CENTAVOS.test(written)) return true;
  if (COUNTS.test(after) || (amount < LEAST_BARE_PRICE && amount % 100 === 0)) return false;
  return (
    THOUSANDS.test(written) ||
    PRICE_BEFORE.test(before) ||
    PRICE_AFTER.test(after) ||
    (!marked.has(sentence.start) && OF_PRICES.test(sentence.text))
  );
}

/** A bare number will do, as in a table's cell. In a menu, the M of "25,00 M" is no unit. */
function mayBePrice(figure: ReadFigure): boolean {
  const { kind, written, after } = figure;
  if (CENTAVOS.test(written)) return !/^ ?%/.test(after);
  if (kind === 'bare' && STREET_BEFORE.test(figure.before)) return false;
  return kind === 'price' || (kind === 'bare' && (THOUSANDS.test(written) || !isInName(figure)));
}

/**
 * The first price in an answer that is in none of the sources. What is surely a price needs one there, and not
 * "48 vezes" or a date. What only looks like one needs the same number, whatever it is of.
 */
export function unsourcedPrice(answer: string, sources: string[]): string | undefined {
  const figures = readFigures(answer);
  const marked = new Set(figures.flatMap(({ kind, sentence }) => (kind === 'price' ? sentence.start : [])));
  const prices = figures.filter(
    (figure) => figure.kind === 'price' || (figure.kind === 'bare' && looksLikePrice(figure, marked)),
  );
  if (prices.length === 0) return undefined;

  // "125 890,00" may be one number or two.
  const readings = sources.flatMap((text) => [text, text.replace(/(?<=\d) (?=\d)/g, ' | ')]);
  const given = [...new Set(readings)].flatMap(readFigures);
  const numbers = new Set(given.map(({ amount }) => amount));
  const amounts = new Set(given.filter(mayBePrice).map(({ amount }) => amount));
  return prices
    .find(({ kind, amount }) => !(kind === 'price' ? amounts : numbers).has(amount))
    ?.written.slice(0, 50);
}
