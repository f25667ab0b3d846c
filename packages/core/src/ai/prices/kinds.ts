// What a figure is, by the words around it.
import { figuresIn, plainOf, type Figure } from './figures.ts';

/** How much of the text on each side of a figure tells what it is. */
const CONTEXT = 50;

const CURRENCY_BEFORE = /([$€£]|\b(brl|usd|eur))[ :.]*$/;
const CURRENCY_AFTER =
  /^ ?(de )?([€£](?! ?\d)|r?\$(?! ?\d)|(reais|real|brl|usd|eur|euros?|dolar(es)?|dollars?|bucks|pesos|contos?|pilas?|centavos|cents)\b)/;
const COSTS = /\b(custam?|costs?|cuestan?|\d+ ?(x|vezes) de) $/;

const UNITS =
  `x|vez(es)?|veces|times|parcelas?|cuotas?|installments?|instalments?|por cento|percent|dias?|days?|semanas?|weeks?|mes(es)?|months?|anos?|years?|
h|hs|horas?|hours?|min|minutos?|minutes?|mm|cm|m|metros?|km|quadras?|g|kg|ml|l|litros?|cc|cv|hp|v|w|gb|mb|mega|pol|polegadas|
unidades?|units?|itens|items?|pessoas?|people|pontos?|am|pm|
de (janeiro|fevereiro|marco|abril|maio|junho|julho|agosto|setembro|outubro|novembro|dezembro)`.replaceAll(
    '\n',
    '',
  );
const UNIT_AFTER = new RegExp(`^( ?[%°]| ?(${UNITS})\\b|h\\d)`);

/** A date, a time, a phone number or a code. */
const JOINED_BEFORE = /(\d[/:-]|[a-z#(+]|\b(no|o|ate|el) dia |\b(as|pedido|numero|n°) )$/;
const JOINED_AFTER = /^[/:-]\d/;

/** Between the two ends of "R$ 100 a 200", or of "5 a 10%". */
const RANGE = /^ ?(-|–|a|as|e|ou|ate|to|and|or|y|o) ?$/;

/** With a plural after it, as in "2 ingressos". */
export const COUNTS = /^ (?!(mais|menos|mas|pois|apos|apenas|mensais|anuais|fixos|plus)\b)[a-z]{3,}s\b/;

export interface ReadFigure extends Figure {
  /** `other` is plainly no price, and a `bare` one may be. */
  kind: 'price' | 'other' | 'bare';
  before: string;
  after: string;
  /** Which sentence of the text has it, and that sentence. */
  sentence: { start: number; text: string };
}

function kindOf(written: string, before: string, after: string): ReadFigure['kind'] {
  if (CURRENCY_BEFORE.test(before)) return 'price';
  // "Um real problema", "dos pesos" and "por cento".
  if (/^(uma?|un[oa]?|one|dos|once|ci?ento)$/.test(written)) return 'other';
  if (CURRENCY_AFTER.test(after)) return 'price';
  if (UNIT_AFTER.test(after) || JOINED_BEFORE.test(before) || JOINED_AFTER.test(after)) return 'other';
  return COSTS.test(before) && !COUNTS.test(after) ? 'price' : 'bare';
}

export function readFigures(text: string): ReadFigure[] {
  const plain = plainOf(text);
  const sentences = [...plain.matchAll(/(?:[^.!?\n]|\.(?=\S))+/g)].map(({ 0: text, index }) => ({
    start: index,
    text,
  }));
  let at = 0;
  const figures = figuresIn(plain).map((figure): ReadFigure => {
    const { written, start, end } = figure;
    const [before, after] = [
      plain.slice(Math.max(start - CONTEXT, 0), start),
      plain.slice(end, end + CONTEXT),
    ];
    while ((sentences[at + 1]?.start ?? Infinity) <= start) at++;
    const sentence = sentences[at] ?? { start, text: written };
    return { ...figure, kind: kindOf(written, before, after), before, after, sentence };
  });

  const isRange = (from?: Figure, to?: Figure) => from && to && RANGE.test(plain.slice(from.end, to.start));
  return figures.map((figure, place) => {
    const [last, next] = [figures[place - 1], figures[place + 1]];
    if (figure.kind !== 'bare' || COUNTS.test(figure.after)) return figure;
    if (last?.kind === 'price' && isRange(last, figure)) return { ...figure, kind: 'price' };
    // In "350 ou 12x", the unit is not of a range.
    const opensRange =
      next && isRange(figure, next) && (next.kind === 'price' || figure.amount < next.amount);
    return opensRange ? { ...figure, kind: next.kind } : figure;
  });
}
