import { readMoney, roundMoney, type ListedPrice, type PriceRefusal } from '@balcao/contracts';
import { AppError } from '../../infra/errors/index.ts';
import { cleanCell, isTotalLabel, type SheetRow } from '../../infra/spreadsheets/index.ts';
import { priceColumnsOf } from './priceColumns.ts';

export type PriceRow = ListedPrice & { row: number };

const LONGEST = { crmId: 60, name: 100, quote: 80 };

/** What a formula leaves, which no thousands mark could explain. */
const UNROUNDED = /^(?:\d{1,10}[.,]\d{4,}|\d{4,10}[.,]\d{3})$/;
/** As Excel writes a long code that it took for a quantity. */
const ROUNDED_CODE = /^\d(?:[.,]\d+)?e\+\d+$/i;
const AMBIGUOUS = /^\d{1,3}[.,]\d{3}$/;

export function readPriceCell(cell: string): string | Pick<PriceRefusal, 'cause' | 'value'> {
  const text = cell
    .normalize('NFKC')
    .replace(/^'|R\$|BRL/gi, '')
    .replace(/(?<=\d)[\s'’](?=\d{3}\b)/g, '')
    .trim();
  if (text === '' || text === '-') return { cause: 'noPrice' };
  const unit = /R\$/i.test(cell) ? 'R$' : '';
  const amount = readMoney(unit + (UNROUNDED.test(text) ? roundMoney(text.replace(',', '.')) : text));
  if (amount && amount !== '0.00') return amount;
  return {
    cause: AMBIGUOUS.test(text) ? 'ambiguousPrice' : 'malformedPrice',
    value: cell.slice(0, LONGEST.quote),
  };
}

/** Gives the function that reads each row under these titles. */
export function priceReader(rawTitles: string[]) {
  const titles = rawTitles.map(cleanCell);
  const { crmId: crmIdAt = -1, name: nameAt = -1, minimum: minimumAt = -1, prices } = priceColumnsOf(titles);
  if (prices.length > 1) {
    const names = prices.slice(0, 5).map((at) => titles[at]?.slice(0, LONGEST.quote));
    throw new AppError('ERR_PRICE_COLUMN_UNCLEAR', { values: { names: names.join(', ') } });
  }
  const [priceAt = -1] = prices;

  return ([row, rawCells]: SheetRow): PriceRow | PriceRefusal => {
    const cell = (at: number) =>
      cleanCell(rawCells[at] ?? '')
        .replace(/\s+/g, ' ')
        .trim();
    const [crmId, name] = [cell(crmIdAt).replace(/^'/, ''), cell(nameAt)];
    const place = { row, crmId: crmId.slice(0, LONGEST.crmId) };
    if (isTotalLabel(crmId || name)) return { ...place, cause: 'totalRow' };
    if (!crmId) return { ...place, cause: 'noCrmId' };
    if (ROUNDED_CODE.test(crmId)) return { ...place, cause: 'roundedCrmId' };
    // In a file of commas, an unquoted 18990,50 falls into two cells.
    if (rawCells.length > titles.length) return { ...place, cause: 'extraCells' };
    if (crmId.length > LONGEST.crmId || name.length > LONGEST.name) return { ...place, cause: 'tooMuchText' };

    const value = readPriceCell(cell(priceAt));
    if (typeof value !== 'string') return { ...place, ...value };
    const minimum = readPriceCell(cell(minimumAt));
    if (typeof minimum !== 'string' && minimum.cause !== 'noPrice') return { ...place, ...minimum };
    return { ...place, name, value, minValue: typeof minimum === 'string' ? minimum : undefined };
  };
}
