import { emailAddress, EXTRA_FIELD_LIMITS, type ExtraField, type RefusedRow } from '@balcao/contracts';
import { storableText } from '../../infra/database/index.ts';
import { canonicalNumber } from '../../infra/phoneNumbers/index.ts';
import {
  cleanCell,
  columnsOf,
  isTotalLabel,
  pairsIn,
  type SheetRow,
} from '../../infra/spreadsheets/index.ts';
import { readNumberCell } from './numberCell.ts';

/** A person, as one row tells of them. What it leaves out is empty. */
export interface Entry {
  name: string;
  number: string;
  email: string;
  extraInfo: ExtraField[];
}

/** An index cannot hold a name of any length. Past this it is not a name, but a row that slipped. */
const LONGEST_NAME = 500;
const LONGEST_QUOTE = 80;
const NO_EMAIL =
  /^(?:[-–—.?0x]*|n\/?[ad]|null|none|n[aã]o (?:tem|possui|informado)|no tiene|s[ei][mn] (?:e-?mail|correo))$/i;

const digitsIn = (cell = '') => cell.replace(/\D/g, '').length;
const letterOf = (place: number): string =>
  (place < 26 ? '' : letterOf(Math.floor(place / 26) - 1)) + String.fromCharCode(65 + (place % 26));

/** Gives the function that reads each row under these titles. It remembers numbers, so call it in order. */
export function entryReader(rawTitles: string[], defaultCountryCode: string) {
  const titles = rawTitles.map((title) => cleanCell(title).slice(0, EXTRA_FIELD_LIMITS.name));
  const { numbers, names, email: emailAt = -1, areaCode = -1 } = columnsOf(titles);
  const pairs = pairsIn(titles);
  const firstRows = new Map<string, number>();

  return ([row, rawCells]: SheetRow): Entry | RefusedRow => {
    const refuse = (cause: RefusedRow['cause'], value = '') => ({
      row,
      cause,
      value: storableText(value.slice(0, LONGEST_QUOTE)),
    });
    const cells = rawCells.map(cleanCell);

    const name = names
      .map((at) => cells[at] ?? '')
      .join(' ')
      .replace(/\s+/g, ' ')
      .trim();
    // The sum of a column of phone numbers can look like one.
    if (isTotalLabel(name || (cells.find(Boolean) ?? ''))) return refuse('totalRow');

    const numberAt = numbers.find((at) => digitsIn(cells[at]) >= 8) ?? numbers.find((at) => cells[at]) ?? -1;
    const written = cells[numberAt] ?? '';
    const area = digitsIn(written) < 10 && /^[\d\s-]+$/.test(written) ? (cells[areaCode] ?? '') : '';
    const read = readNumberCell(area ? `(${area}) ${written}` : written, defaultCountryCode);
    if ('cause' in read) return refuse(read.cause, written);

    const address = cells[emailAt] ?? '';
    const email = NO_EMAIL.test(address) ? '' : emailAddress.safeParse(address).data;
    if (email === undefined) return refuse('malformedEmail', address);

    const titleOf = (at: number) =>
      (pairs.has(at - 1) && cells[at - 1]?.slice(0, EXTRA_FIELD_LIMITS.name)) || titles[at] || letterOf(at);
    const extraInfo = cells.flatMap((value, at) =>
      !value || at === numberAt || at === emailAt || names.includes(at) || pairs.has(at)
        ? []
        : { name: titleOf(at), value },
    );
    const isTooMuch =
      name.length > LONGEST_NAME ||
      extraInfo.length > EXTRA_FIELD_LIMITS.count ||
      extraInfo.some(({ value }) => value.length > EXTRA_FIELD_LIMITS.value);
    if (isTooMuch) return refuse('tooMuchText');

    const key = canonicalNumber(read.number);
    if (firstRows.has(key)) return refuse('repeatedNumber', String(firstRows.get(key)));
    firstRows.set(key, row);
    return { name, number: read.number, email, extraInfo };
  };
}
