import { leftOf, rightOf, type Cell, type Row } from './pdfRows.ts';
import { hasFigure, writeTable } from './writeTable.ts';

/** Beside the size of most of the text. */
const HEADING_SIZE = 1.15;
const LONGEST_HEADING = 120;
/** So many lines, such as a page's footer and the next one's top, may come between the parts of a table. */
const MOST_BETWEEN = 4;
/** In heights of the text, from one row of a table to the next. */
const WIDEST_GAP = 5;

/** As Markdown. A table that goes on over a page is given its header again. */
export function writePdfRows(rows: Row[]): string {
  const lines = rows.flat(2);
  const words = new Set(lines.flatMap(({ text }) => text.toLowerCase().match(/\p{L}+/gu) ?? []));
  const textOf = (cell: Cell) => joinLines(cell, words);
  const bodySize = commonestSize(rows);

  const blocks: string[] = [];
  let header: Row | undefined;
  let between = 0;
  for (const run of runsOf(rows, textOf)) {
    const [first = []] = run;
    const carried =
      between <= MOST_BETWEEN && header && continues(first, header, textOf) ? header : undefined;
    if (carried || run.length > 1) {
      const table = carried ? [carried, ...run] : run;
      const columns = table.slice(0, 3).reduce((widest, row) => (row.length > widest.length ? row : widest));
      blocks.push(writeTable(table.map((row) => inColumns(row, columns, textOf))));
      [header, between] = [table[0], 0];
      continue;
    }
    const text = first.map(textOf).join(' ');
    const size = (first[0]?.[0].size ?? 0) / bodySize;
    const isHeading = size >= HEADING_SIZE && text.length <= LONGEST_HEADING;
    blocks.push(isHeading ? `${size >= 1.5 ? '#' : '##'} ${text.replaceAll('\n', ' ')}` : text);
    between++;
  }
  return blocks.join('\n\n');
}

/** The rows of one table together, and every other row alone. */
function runsOf(rows: Row[], textOf: (cell: Cell) => string): Row[][] {
  const runs: Row[][] = [];
  for (const [place, row] of rows.entries()) {
    const [above = [], below = []] = [rows[place - 1], rows[place + 1]];
    const { line = 0, size = 0 } = row[0]?.[0] ?? {};
    const drop = line - Math.max(...above.flat().map((piece) => piece.line));
    const isOtherHeader =
      row.length !== above.length &&
      row.length === below.length &&
      hasFigure(above.map(textOf)) &&
      !hasFigure(row.map(textOf));
    const goesOn =
      row.length > 1 && above.length > 1 && drop > 0 && drop < WIDEST_GAP * size && !isOtherHeader;
    if (goesOn) runs.at(-1)?.push(row);
    else runs.push([row]);
  }
  return runs;
}

/** How far two cells are from sharing a column. Below zero, they overlap. */
const gapBetween = (one: Cell, other: Cell) =>
  Math.max(leftOf(one), leftOf(other)) - Math.min(rightOf(one), rightOf(other));

const continues = (row: Row, header: Row, textOf: (cell: Cell) => string) =>
  row.length === header.length &&
  hasFigure(row.map(textOf)) &&
  !hasFigure(header.map(textOf)) &&
  row.every((cell, place) => gapBetween(cell, header[place] ?? cell) < 2 * cell[0].size);

/** An empty cell leaves nothing in the file, so a short row's cells go under the columns that are nearest. */
function inColumns(row: Row, columns: Row, textOf: (cell: Cell) => string): string[] {
  if (row.length >= columns.length) return row.map(textOf);
  const cells = columns.map(() => '');
  for (const cell of row) {
    const gaps = columns.map((column) => gapBetween(cell, column));
    cells[gaps.indexOf(Math.min(...gaps))] += ` ${textOf(cell)}`;
  }
  return cells;
}

function commonestSize(rows: Row[]): number {
  const lengths = new Map<number, number>();
  for (const { size, text } of rows.flat(2))
    lengths.set(Math.round(size), (lengths.get(Math.round(size)) ?? 0) + text.length);
  return [...lengths].toSorted(([, one], [, other]) => other - one)[0]?.[0] ?? 1;
}

/** Undoes the breaks that only the margin made. A hyphen goes where the document has the word whole elsewhere. */
const joinLines = (cell: Cell, words: Set<string>) =>
  cell
    .map(({ text }) => text.trim())
    .join('\n')
    .replace(/(?<!\p{L})(\p{L}+)-\n(\p{Ll}+)/gu, (_, start: string, end: string) =>
      words.has((start + end).toLowerCase()) ? start + end : `${start}-${end}`,
    )
    .replace(/\n(?=\p{Ll}(?!\)))|(?<=[,$])\n/gu, ' ')
    .replace(/^\p{Co} ?/gmu, '- ');
