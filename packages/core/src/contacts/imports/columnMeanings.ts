import {
  fieldFinder,
  readFieldValue,
  type ColumnMeaning,
  type ColumnRole,
  type ContactField,
} from '@balcao/contracts';
import {
  cleanCell,
  columnsOf,
  plainTitle,
  type ParsedSheet,
  type SheetRow,
} from '../../infra/spreadsheets/index.ts';

const SAMPLED_ROWS = 1000;
const SAMPLED_LENGTH = 2 ** 20;

/** What Google and Outlook say of every contact, which tells nothing of any. */
const BOOKKEEPING =
  /^(?:(?:e mail|phone|address|website|relation|event|organization|im)(?: \d+)? (?:label|type|display name)|photo|file as|sensitivity|sensibilidade)$/;
const OUTLOOKS_DEFAULTS = /^(?:gender|priority|private|sexo|prioridade|particular)$/;
/** The first two columns of a file of refused rows. */
const OUR_REMARKS = /^(?:linha motivo|row reason|fila motivo)$/;

/** Rows from all over a sheet, few enough to look at in a moment. */
export function sampleOf({ lines }: ParsedSheet): SheetRow[] {
  const step = Math.ceil(lines.length / SAMPLED_ROWS);
  let length = 0;
  return lines
    .filter((line, place) => place % step === 0 && (place === 0 || (length += line.length) < SAMPLED_LENGTH))
    .map((line) => JSON.parse(line) as SheetRow);
}

export const cellsAt = (sample: SheetRow[], at: number): string[] =>
  sample.flatMap(([, cells]) => (cells[at] ? cleanCell(cells[at]) : []));

export const digitsIn = (cell = ''): number => cell.replace(/\D/g, '').length;

/** What each column means, by its title. A sheet with no header has no number, and is left out. */
export function meaningsOf({ titles, hasHeader }: ParsedSheet, sample: SheetRow[]): ColumnMeaning[] {
  const plain = titles.map(plainTitle);
  const isOutlooks = plain.some((title) => /^(?:sensitivity|sensibilidade)$/.test(title));
  const hasRemarks = OUR_REMARKS.test(plain.slice(0, 2).join(' '));
  const roles = titles.map((title, at): ColumnRole => {
    const isNoise =
      BOOKKEEPING.test(plain[at] ?? '') || (isOutlooks && OUTLOOKS_DEFAULTS.test(plain[at] ?? ''));
    return isNoise || (hasRemarks && at < 2) || /^\[.*\]$/.test(title) ? 'ignore' : 'field';
  });
  if (!hasHeader) return roles.map((as) => ({ as }));

  const { numbers, names, ...single } = columnsOf(
    titles.map((title, at) => (roles[at] === 'field' ? title : '')),
  );
  for (const [role, at] of Object.entries(single)) if (at !== undefined) roles[at] = role as ColumnRole;
  for (const at of names) roles[at] = 'name';
  // A "Nº" may count the rows, and a "WhatsApp" say yes or no.
  const holdsOthers = (at: number) => {
    const cells = cellsAt(sample, at);
    return cells.length > 0 && cells.every((cell) => digitsIn(cell) < 7);
  };
  for (const at of numbers.every(holdsOthers) ? numbers : numbers.filter((place) => !holdsOthers(place)))
    roles[at] = 'number';
  return roles.map((as) => ({ as }));
}

const GUESSED_TYPES = [
  ['date', /./],
  ['money', /^R\$/],
  ['taxId', /\D|^\d{11}$|^\d{14}$/],
  ['email', /@/],
  ['flag', /^\p{L}{2}/u],
] as const;

/** The same with guesses from the cells, for a preview, where somebody looks them over. */
export function suggestedMeanings(
  sheet: ParsedSheet,
  sample: SheetRow[],
  fields: ContactField[],
  needsGuess: boolean,
): ColumnMeaning[] {
  const meanings = meaningsOf(sheet, sample);
  const mostly = (test: (cell: string) => boolean) =>
    meanings.findIndex((_, at) => cellsAt(sample, at).filter(test).length > sample.length / 2);
  const guesses: [ColumnRole, number][] = needsGuess
    ? [
        ['number', mostly((cell) => /^[\d\s()+.-]+$/.test(cell) && digitsIn(cell) >= 10)],
        ['name', mostly((cell) => /^[\p{L} .'’]+$/u.test(cell))],
        ['email', mostly((cell) => cell.includes('@'))],
      ]
    : [];
  for (const [as, at] of guesses) if (at >= 0) meanings[at] = { as };

  const fieldNamed = fieldFinder(fields);
  return meanings.map((meaning, at) => {
    if (meaning.as !== 'field') return meaning;
    const key = fieldNamed(cleanCell(sheet.titles[at] ?? ''))?.key;
    const cells = cellsAt(sample, at).filter((cell) => !isBlank(cell));
    const fit = GUESSED_TYPES.find(
      ([type, look]) =>
        cells.length > 0 &&
        cells.every((cell) => look.test(cell) && readFieldValue({ type }, cell) !== undefined),
    );
    return key ? { as: 'field', key } : { as: 'field', type: fit?.[0] ?? 'text' };
  });
}

/** With Outlook's way of writing no date. */
export const isBlank = (cell: string): boolean => cell === '' || cell === '0/0/00';

/** Whether a column's dates are written as in the United States: some make sense only so, and none only the other way. */
export function isMonthFirst(cells: string[]): boolean {
  const pairs = cells.map((cell) => /^(\d\d?)\/(\d\d?)\/\d{4}$/.exec(cell)?.slice(1).map(Number) ?? []);
  return pairs.some(([, second = 0]) => second > 12) && !pairs.some(([first = 0]) => first > 12);
}
