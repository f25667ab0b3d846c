import { fromCentavos, readMoney } from '@balcao/contracts';

/** What a formula leaves, which no thousands mark could explain. */
const UNROUNDED = /^(?:\d{1,10}[.,]\d{4,}|\d{4,10}[.,]\d{3})$/;
const AMBIGUOUS = /^\d{1,3}[.,]\d{3}$/;

/** Half up, to centavos. */
function rounded(text: string): string {
  const [whole = '', fraction = ''] = text.split(/[.,]/);
  return fromCentavos(Number(whole + fraction.slice(0, 2)) + Number(fraction.charAt(2) >= '5'));
}

export function readPriceCell(
  cell: string,
): string | { cause: 'noPrice' | 'ambiguousPrice' | 'malformedPrice'; value?: string } {
  const text = cell
    .normalize('NFKC')
    .replace(/^'|R\$|BRL/gi, '')
    .replace(/(?<=\d)[\s'’](?=\d{3}\b)/g, '')
    .trim();
  if (text === '' || text === '-') return { cause: 'noPrice' };
  const unit = /R\$/i.test(cell) ? 'R$' : '';
  const amount = readMoney(unit + (UNROUNDED.test(text) ? rounded(text) : text));
  if (amount && amount !== '0.00') return amount;
  return {
    cause: AMBIGUOUS.test(text) ? 'ambiguousPrice' : 'malformedPrice',
    value: cell.slice(0, 80),
  };
}
