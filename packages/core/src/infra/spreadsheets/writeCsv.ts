import type { Language } from '@balcao/contracts';
import { stringify } from 'csv-stringify/sync';
import { guardCell } from './cellText.ts';

/** Excel splits on the comma only where it is not the decimal mark. */
const SEPARATORS: Record<Language, string> = { pt: ';', en: ',', es: ';' };

/** CSV that Excel opens with a double click, a page of rows at a time. No cell of it runs as a formula. */
export async function* writeCsv(
  pages: AsyncIterable<string[][]> | Iterable<string[][]>,
  language: Language,
): AsyncGenerator<string> {
  // Without this mark, Excel reads UTF-8 as Windows-1252.
  yield '\uFEFF';
  for await (const rows of pages) {
    yield stringify(rows, {
      delimiter: SEPARATORS[language],
      record_delimiter: 'windows',
      quoted_match: /[,;\t\r\n]/,
      cast: { string: guardCell },
    });
  }
}
