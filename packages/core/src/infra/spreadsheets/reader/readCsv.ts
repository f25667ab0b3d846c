import { CsvError, parse, type Options } from 'csv-parse/sync';
import { findHeader, HEADER_DEPTH } from './findHeader.ts';
import type { Limits, SheetRow } from './protocol.ts';
import { tidyRow } from './tidyRow.ts';
import { tooManyRows, Unreadable } from './Unreadable.ts';

const SEPARATORS = [';', '\t', ',', '|'];
const SAMPLE_LENGTH = 100_000;

/** Splits the text by the separator that makes the best header of its first lines, or else parts most of them. */
export function readCsv(text: string, limits: Limits): SheetRow[] {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const [best] = SEPARATORS.map((delimiter) => {
    const rows = split(sample, { delimiter, skip_records_with_error: true });
    const parted = rows.filter(([, cells]) => cells.length > 1).length;
    return { delimiter, score: findHeader(rows, limits)?.score ?? 0, parted };
  }).toSorted((one, other) => other.score - one.score || other.parted - one.parted);
  return split(text, { delimiter: best?.delimiter }, limits);
}

function split(text: string, options: Options, limits?: Limits): SheetRow[] {
  const rows: SheetRow[] = [];
  let row = 0;
  function keep(record: string[]): null {
    const cells = tidyRow(record);
    row++;
    if (cells.length > 0) rows.push([row, cells]);
    if (limits && rows.length > limits.rows + HEADER_DEPTH) throw tooManyRows(limits);
    return null;
  }
  try {
    parse(text, {
      ...options,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      // Trimming would take the tabs of empty cells for padding.
      ltrim: options.delimiter !== '\t',
      on_record: keep,
    });
  } catch (error) {
    throw error instanceof CsvError ? new Unreadable('ERR_SHEET_OPEN_QUOTE', { row: row + 1 }) : error;
  }
  return rows;
}
