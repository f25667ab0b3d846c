import { describeRefusal, type ImportChoices, type ImportPreview, type Language } from '@balcao/contracts';
import { readSettings } from '../../accounts/settings/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { StoredFile } from '../../infra/files/index.ts';
import { cleanCell, readSpreadsheetOnce } from '../../infra/spreadsheets/index.ts';
import { readFields } from '../fields/index.ts';
import { cellsAt, isBlank, sampleOf, suggestedMeanings } from './columnMeanings.ts';
import { entryReaders } from './readEntries.ts';

const SAMPLES = 3;
const PEOPLE = 5;
const LONGEST_SAMPLE = 80;

export async function previewImport(
  actor: Actor,
  file: StoredFile,
  { encoding, columns }: ImportChoices,
  language: Language,
): Promise<ImportPreview> {
  const { botLanguage, defaultCountryCode } = await readSettings(actor);
  const { isText, sheets } = await readSpreadsheetOnce(file, { encoding, language: botLanguage });
  const fields = await readFields(actor);
  const needsGuess = sheets.every(({ hasHeader }) => !hasHeader);
  const layouts = sheets.map((sheet, place) => {
    const sample = sampleOf(sheet);
    return {
      ...sheet,
      sample,
      meanings: columns?.[place] ?? suggestedMeanings(sheet, sample, fields, needsGuess),
    };
  });
  const readers = entryReaders(layouts, fields, defaultCountryCode);
  const short = (text: string) => text.slice(0, LONGEST_SAMPLE).toWellFormed();

  return {
    isText,
    sheets: layouts.map(({ name, titles, lines, sample, meanings }, place) => {
      // A wrong encoding shows only in accents.
      const accented = sample.filter(([, cells]) => /[^\p{ASCII}]/u.test(cells.join())).slice(0, 2);
      const shown = [...new Set([...accented, ...sample])].slice(0, PEOPLE).toSorted(([a], [b]) => a - b);
      return {
        name,
        rows: lines.length,
        columns: titles.map((title, at) => ({
          title: short(cleanCell(title)),
          samples: [...new Set(cellsAt(sample, at).filter((cell) => !isBlank(cell)))]
            .slice(0, SAMPLES)
            .map(short),
          meaning: meanings[at] ?? { as: 'ignore' },
        })),
        people: shown.flatMap((row) => {
          const read = readers[place]?.(row);
          if (!read) return [];
          return 'cause' in read
            ? { row: row[0], name: '', number: '', refusal: describeRefusal(read, language) }
            : { row: row[0], name: short(read.name), number: read.number, refusal: null };
        }),
      };
    }),
  };
}
