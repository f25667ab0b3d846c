import {
  emailAddress,
  EXTRA_FIELD_LIMITS,
  fieldFinder,
  type ColumnMeaning,
  type ColumnRole,
  type ContactField,
  type ExtraField,
  type FieldType,
  type RefusedRow,
} from '@balcao/contracts';
import { storableText } from '../../infra/database/index.ts';
import { canonicalNumber, isMobileNumber } from '../../infra/phoneNumbers/index.ts';
import {
  cleanCell,
  isTotalLabel,
  numberKindOf,
  pairsIn,
  type SheetRow,
} from '../../infra/spreadsheets/index.ts';
import { cellsAt, digitsIn, isBlank, isMonthFirst } from './columnMeanings.ts';
import { readNumberCell } from './numberCell.ts';

/** With a `type`, it is to have a field, which is made if the company lacks one. */
export type EntryValue = ExtraField & { type?: FieldType };

/** A person, as one row tells of them. What it leaves out is empty. */
export interface Entry {
  name: string;
  number: string;
  email: string;
  tags: string[];
  values: EntryValue[];
}

export interface SheetLayout {
  name: string;
  titles: string[];
  meanings: ColumnMeaning[];
  sample: SheetRow[];
}

/** An index cannot hold a name of any length. Past this it is not a name, but a row that slipped. */
const LONGEST_NAME = 500;
const LONGEST_QUOTE = 80;
const LONGEST_TAG = 50;
const NO_EMAIL =
  /^(?:[-–—.?0x]*|n\/?[ad]|null|none|n[aã]o (?:tem|possui|informado)|no tiene|s[ei][mn] (?:e-?mail|correo))$/i;
const NUMBER_ORDER = ['whatsapp', 'mobile', 'phone', undefined];

const letterOf = (place: number): string =>
  (place < 26 ? '' : letterOf(Math.floor(place / 26) - 1)) + String.fromCharCode(65 + (place % 26));

/** Google marks its own groups, such as "* myContacts". */
const tagsIn = (cell: string) =>
  cell
    .split(/[,;]|:::/)
    .map((name) => name.trim().slice(0, LONGEST_TAG).toWellFormed())
    .filter((name) => name && !name.startsWith('* '));

/** Gives the function that picks a row's number: the one under "WhatsApp", or else a mobile before a landline. */
function numberReader(
  titles: string[],
  placesOf: (role: ColumnRole) => number[],
  defaultCountryCode: string,
) {
  const places = placesOf('number')
    .map((at) => ({ at, kind: numberKindOf(titles[at] ?? '') }))
    .toSorted((one, other) => NUMBER_ORDER.indexOf(one.kind) - NUMBER_ORDER.indexOf(other.kind));
  const [[areaAt = -1], [countryAt = -1]] = [placesOf('areaCode'), placesOf('countryCode')];

  function readAt(cells: string[], at: number) {
    const written = cells[at] ?? '';
    const isBare = /^[\d\s()-]+$/.test(written);
    const area = isBare && digitsIn(written) < 10 && !written.includes('(') ? (cells[areaAt] ?? '') : '';
    const country = isBare ? (cells[countryAt] ?? '').replace(/^\D*0*|\D.*$/g, '') : '';
    const local = area ? `(${area}) ${written}` : written;
    // It may have its country's code all the same.
    const home = country || defaultCountryCode;
    const read = readNumberCell(local, home);
    const isElsewhere = country && 'number' in read && !read.number.startsWith(country);
    return { at, written, ...(isElsewhere ? { cause: 'malformedNumber' as const } : read) };
  }

  return (cells: string[]) => {
    const long = places.filter(({ at }) => digitsIn(cells[at]) >= 8);
    const [likeliest = places.find(({ at }) => cells[at]), ...others] = long;
    const first = readAt(cells, likeliest?.at ?? -1);
    // After a mistyped mobile, another column may well hold a relative's.
    const isFinal = likeliest?.kind === 'whatsapp' || ('cause' in first && likeliest?.kind === 'mobile');
    if (isFinal || others.length === 0) return first;
    const read = [first, ...others.map(({ at }) => readAt(cells, at))];
    return (
      read.find((each) => 'number' in each && isMobileNumber(each.number)) ??
      read.find((each) => 'number' in each) ??
      first
    );
  };
}

/** Gives, for each sheet of a file, the function that reads its rows. They remember numbers, so call them in order. */
export function entryReaders(sheets: SheetLayout[], fields: ContactField[], defaultCountryCode: string) {
  const firstRows = new Map<string, string>();
  const fieldNamed = fieldFinder(fields);

  return sheets.map(({ name: sheetName, titles: rawTitles, meanings, sample }) => {
    const titles = rawTitles.map((title) =>
      cleanCell(title).slice(0, EXTRA_FIELD_LIMITS.name).toWellFormed(),
    );
    const placesOf = (role: ColumnRole) => meanings.flatMap(({ as }, at) => (as === role ? at : []));
    const pickNumber = numberReader(titles, placesOf, defaultCountryCode);
    const [names, tagPlaces] = [[...placesOf('name'), ...placesOf('surname')], placesOf('tags')];
    const [[emailAt = -1], [organizationAt = -1]] = [placesOf('email'), placesOf('organization')];
    const pairs = pairsIn(titles);
    const columns = titles.map((title, at) => {
      const { as = 'field', key, type: chosen = 'text' } = meanings[at] ?? {};
      const field = key ? fields.find((each) => each.key === key) : fieldNamed(title);
      const type = field?.type ?? chosen;
      return {
        isKept: as === 'email' ? at !== emailAt : ['field', 'number', 'organization'].includes(as),
        name: field?.label ?? (title || letterOf(at)),
        type: field || title ? type : undefined,
        isMonthFirst: type === 'date' && isMonthFirst(cellsAt(sample, at)),
      };
    });

    function valueAt(cells: string[], at: number): EntryValue | [] {
      const [value = '', column] = [cells[at], columns[at]];
      if (isBlank(value) || pairs.has(at) || column?.isKept === false) return [];
      if (!column || pairs.has(at - 1))
        return { name: (column && cells[at - 1]?.slice(0, EXTRA_FIELD_LIMITS.name)) || letterOf(at), value };
      const { name, type } = column;
      return {
        name,
        value: column.isMonthFirst ? value.replace(/^(\d\d?)\/(\d\d?)\//, '$2/$1/') : value,
        type,
      };
    }

    return ([row, rawCells]: SheetRow): Entry | RefusedRow => {
      const refuse = (cause: RefusedRow['cause'], value = '') => ({
        row,
        cause,
        value: storableText(value.slice(0, LONGEST_QUOTE)),
      });
      const cells = rawCells.map(cleanCell);
      const written =
        names
          .map((at) => cells[at] ?? '')
          .join(' ')
          .trim() ||
        (cells[organizationAt] ?? '');
      const name = written.replace(/\s+/g, ' ').trim();
      // The sum of a column of phone numbers can look like one.
      if (isTotalLabel(name || (cells.find(Boolean) ?? ''))) return refuse('totalRow');

      const phone = pickNumber(cells);
      if ('cause' in phone) return refuse(phone.cause, phone.written);

      const [address = '', ...otherAddresses] = (cells[emailAt] ?? '').split(/\s*(?::::|[;,](?=.*@))\s*/);
      const email = NO_EMAIL.test(address) ? '' : emailAddress.safeParse(address).data;
      if (email === undefined) return refuse('malformedEmail', cells[emailAt]);

      const values = cells.flatMap((_, at) => (at === phone.at ? [] : valueAt(cells, at)));
      values.push(
        ...otherAddresses
          .filter(Boolean)
          .map((value) => ({ name: titles[emailAt] || letterOf(emailAt), value })),
      );
      const isTooMuch =
        name.length > LONGEST_NAME ||
        values.length > EXTRA_FIELD_LIMITS.count ||
        values.some(({ value }) => value.length > EXTRA_FIELD_LIMITS.value);
      if (isTooMuch) return refuse('tooMuchText');

      const key = canonicalNumber(phone.number);
      if (firstRows.has(key)) return refuse('repeatedNumber', firstRows.get(key));
      firstRows.set(key, sheets.length > 1 ? `${row} (${sheetName})` : String(row));
      return {
        name,
        number: phone.number,
        email,
        tags: tagPlaces.flatMap((at) => tagsIn(cells[at] ?? '')),
        values,
      };
    };
  });
}
