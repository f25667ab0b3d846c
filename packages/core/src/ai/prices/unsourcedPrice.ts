import { figuresIn, plainOf, type Figure } from './figures.ts';

/** How much of the text on each side of a figure tells what it is. */
const CONTEXT = 50;

const CURRENCY_BEFORE = /([$€£]|\b(brl|usd|eur))[ :.]*$/;
const CURRENCY_AFTER =
  /^ ?(de )?([€£](?! ?\d)|r?\$(?! ?\d)|(reais|real|brl|usd|eur|euros?|dolar(es)?|dollars?|bucks|pesos|contos?|pilas?|centavos|cents)\b)/;

const PRICE_WORDS = String.raw`cust(a|am|o|ara|aria)|precos?|valor(es)?|total|taxa|frete|mensalidade|entrada|desconto|parcelas?|cobramos|por|(sai|saem|fica|ficam|faco|fazemos) (a|em)|fica|costs?|prices?|fee|cuestan?|precios?|cuotas?|\d+ ?(x|vezes) de`;
const FILLERS = 'e|de|em|sao|fica|sera|so|apenas|cerca|a|partir|is|of|only|just|about|es|solo';
const PRICE_BEFORE = new RegExp(`\\b(${PRICE_WORDS}):?( (${FILLERS})){0,4} ?$`);
const PRICE_AFTER = /^ ?(a vista|no (pix|boleto|cartao|dinheiro)|mensais|de entrada|de desconto)\b/;

/** With no noun after it, as there is in "o valor de 2 ingressos". */
const STANDS_ALONE =
  /^(?! ?[\p{L}\d%°])|^ (por|a|ao|n[oa]|em|com|sem|cada|e|ou|mais|para|pra|hoje|agora|per|for|each|with|and|or|plus|con|sin|al|y)\b/u;

const UNITS =
  `x|vez(es)?|veces|times|parcelas?|cuotas?|installments?|instalments?|por cento|percent|dias?|days?|semanas?|weeks?|mes(es)?|months?|anos?|years?|
h|hs|horas?|hours?|min|minutos?|minutes?|mm|cm|m|metros?|km|quadras?|g|kg|ml|l|litros?|cc|cv|hp|v|w|gb|mb|mega|pol|polegadas|
unidades?|units?|itens|items?|pessoas?|people|pontos?|am|pm`.replaceAll('\n', '');
const UNIT_AFTER = new RegExp(`^( ?[%°]| ?(${UNITS})\\b|h\\d)`);

/** A date, a time, a phone number or a code. */
const JOINED_BEFORE = /(\d[/:-]|[a-z#(+])$/;
const JOINED_AFTER = /^[/:-]\d/;

/** Between the two ends of "R$ 100 a 200". */
const RANGE = /^ ?(-|–|a|e|ou|ate|to|and|or|y|o) ?$/;

type Kind = 'price' | 'other' | 'unknown';

function kindOf({ written, start, end }: Figure, plain: string): Kind {
  const before = plain.slice(Math.max(start - CONTEXT, 0), start);
  const after = plain.slice(end, end + CONTEXT);
  // "Um real problema", and "dos pesos".
  const isWord = /^(uma?|un[oa]?|one|dos|once)$/.test(written);
  if (CURRENCY_BEFORE.test(before) || (CURRENCY_AFTER.test(after) && !isWord)) return 'price';
  if (
    !/\d|mil/.test(written) ||
    UNIT_AFTER.test(after) ||
    JOINED_BEFORE.test(before) ||
    JOINED_AFTER.test(after)
  )
    return 'other';
  const hasCentavos = /^[\d.]+,\d\d$|^\d{1,3}(,\d{3})+\.\d\d$/.test(written);
  return hasCentavos || (PRICE_BEFORE.test(before) && STANDS_ALONE.test(after)) || PRICE_AFTER.test(after)
    ? 'price'
    : 'unknown';
}

function kindsIn(text: string): (Figure & { kind: Kind })[] {
  const plain = plainOf(text);
  const figures = figuresIn(plain).map((figure) => ({ ...figure, kind: kindOf(figure, plain) }));
  const isRange = (from?: Figure, to?: Figure) => from && to && RANGE.test(plain.slice(from.end, to.start));
  return figures.map((figure, place) => {
    const [last, next] = [figures[place - 1], figures[place + 1]];
    const endsARange =
      (last?.kind === 'price' && isRange(last, figure)) || (next?.kind === 'price' && isRange(figure, next));
    const after = plain.slice(figure.end, figure.end + CONTEXT);
    return endsARange && /\d/.test(figure.written) && STANDS_ALONE.test(after)
      ? { ...figure, kind: 'price' }
      : figure;
  });
}

/**
 * The first price in an answer whose amount is in none of the sources. There a bare number will do, as in a table's
 * cell, but not one that is plainly something else, such as "48 vezes" or a date.
 */
export function unsourcedPrice(answer: string, sources: string[]): string | undefined {
  const prices = kindsIn(answer).filter(({ kind }) => kind === 'price');
  if (prices.length === 0) return undefined;
  const known = new Set(
    sources.flatMap(kindsIn).flatMap(({ kind, amount }) => (kind === 'other' ? [] : amount)),
  );
  return prices.find(({ amount }) => !known.has(amount))?.written.slice(0, 50);
}
