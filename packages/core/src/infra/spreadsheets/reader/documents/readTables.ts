import type { Language } from '@balcao/contracts';
import type { CellObject } from 'xlsx';
import type { DocumentTask, SheetRow } from '../protocol.ts';
import { readWorkbook, type Formats, type RowWriter } from '../readWorkbook.ts';
import { tidyRow } from '../tidyRow.ts';
import { assertFits } from './assertFits.ts';
import { STRUCK_FORMAT, unstruckIn } from './struck/index.ts';
import { hasFigure, oneLine, writeTable } from './writeTable.ts';

const UNNAMED = /^(?:sheet|plan|planilha|página|folha|hoja) ?\d*$/i;
const HIDDEN_FORMAT = ';;;';
const TOTAL = /^(?:sub-?)?tota(?:l|is|les)\b/i;

export const readTables = (content: Buffer | string, task: DocumentTask): string =>
  writeSheets(readWorkbook(content, task.limits, asShown(task.limits.language)), task);

/** Each under its name. */
export function writeSheets(sheets: Iterable<[string, SheetRow[]]>, task: DocumentTask): string {
  let text = '';
  for (const [name, rows] of sheets) {
    // An unnamed one still ends the heading of the one before.
    const heading = UNNAMED.test(name) && !text ? '' : `# ${oneLine(name)}\n`;
    if (rows.length > 0) text += `${heading}${writeRows(rows)}\n\n`;
    assertFits(text.length, task);
  }
  return text;
}

/** A sheet may hold several tables. One starts where a gap or a total is followed by words, after figures. */
export function writeRows(rows: SheetRow[]): string {
  const tables: string[][][] = [];
  let hasFigures = false;
  for (const [place, [number, cells]] of rows.entries()) {
    const [before = 0, above = []] = rows[place - 1] ?? [];
    const titles = rows.slice(place, place + 3).find(([, some]) => some.filter(Boolean).length > 1)?.[1];
    const hasEnded = (number > before + 1 || isTotal(above)) && !isTotal(cells);
    const isNew: boolean = hasEnded && hasFigures && titles !== undefined && !hasFigure(titles);
    if (place === 0 || isNew) tables.push([]);
    hasFigures = (hasFigures && !isNew) || hasFigure(cells);
    tables.at(-1)?.push(cells);
  }
  return tables.map(writeTable).join('\n\n');
}

const isTotal = (cells: string[]) => TOTAL.test(cells.find(Boolean) ?? '');

/** What its author sees. A hidden column is where the cost price is kept. */
const asShown =
  (language: Language = 'pt'): RowWriter =>
  (sheet, write, formats) => {
    const grid = sheet as ((CellObject | undefined)[] | undefined)[];
    for (const { s: start, e: end } of sheet['!merges'] ?? [])
      for (const row of grid.slice(start.r + 1, end.r + 1)) if (row) row[start.c] = grid[start.r]?.[start.c];
    function textOf(cell: CellObject | undefined, column: number): string {
      if (!cell || sheet['!cols']?.[column]?.hidden || cell.z === HIDDEN_FORMAT) return '';
      if (cell.z === formats.get_table()[STRUCK_FORMAT]) return unstruckIn(cell);
      return figureIn(cell, formats, language) ?? write(cell);
    }
    let number = 0;
    return Array.from(grid).flatMap((row = [], place): SheetRow[] => {
      if (sheet['!rows']?.[place]?.hidden) return [];
      const cells = tidyRow(Array.from(row, textOf));
      number++;
      return cells.length > 0 ? [[number, cells]] : [];
    });
  };

/** With its currency, its percent sign and its rounding, and with the reader's own decimal mark. */
function figureIn(cell: CellObject | undefined, formats: Formats, language: Language): string | undefined {
  const { v: value, z: format = 'General' } = cell ?? {};
  if (cell?.t !== 'n' || typeof value !== 'number' || typeof format !== 'string' || formats.is_date(format))
    return undefined;
  if (format !== 'General' && !/[#0][.,][#0]|[%\p{Sc}]/u.test(format)) return undefined;
  const plain = String(Number(value.toPrecision(15)));
  const written = format === 'General' ? plain : writeAs(format, value, formats) || plain;
  return language === 'en'
    ? written
    : written.replace(/(?<=\d)[.,](?=\d)/g, (mark) => (mark === '.' ? ',' : '.'));
}

function writeAs(format: string, value: number, formats: Formats): string {
  try {
    return formats.format(format, value);
  } catch {
    // One format that the library does not know should not cost the whole file.
    return '';
  }
}
