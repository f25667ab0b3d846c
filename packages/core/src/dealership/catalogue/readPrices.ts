import { type ListedPrice, type PriceRefusal } from '@balcao/contracts';
import { AppError } from '../../infra/errors/index.ts';
import {
  cleanCell,
  isTotalLabel,
  priceColumnsOf,
  readPriceCell,
  type SheetRow,
} from '../../infra/spreadsheets/index.ts';

export type PriceRow = ListedPrice & { row: number };

const LONGEST = { crmId: 60, name: 100, quote: 80 };

/** As Excel writes a long code that it took for a quantity. */
const ROUNDED_CODE = /^\d(?:[.,]\d+)?e\+\d+$/i;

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
