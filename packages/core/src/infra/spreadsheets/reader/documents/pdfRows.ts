// A PDF has no paragraphs or tables, only pieces of text in places. Programs write them in reading order, cell by cell.

/** In points, from the page's top left. */
export interface Piece {
  text: string;
  left: number;
  right: number;
  /** Its baseline. */
  line: number;
  size: number;
  font: string;
}

/** Lines, one under another. */
export type Cell = [Piece, ...Piece[]];

/** One of a single cell is a paragraph. */
export type Row = Cell[];

// In heights of the text.
const WORD_GAP = 0.12;
const CELL_GAP = 0.8;
const LINE_GAP = 1.6;

const LIST_MARK = /^(?:[^\p{L}\p{N}]|\d{1,3}(?:\.\d{1,2})*[.)]|[a-z]\)|\p{Lu}?\p{Sc})$/u;

export const leftOf = (cell: Cell): number => Math.min(...cell.map(({ left }) => left));
export const rightOf = (cell: Cell): number => Math.max(...cell.map(({ right }) => right));
const lastOf = (cell: Cell) => cell.at(-1) ?? cell[0];
const isLevel = (one: Piece, other: Piece) =>
  Math.abs(one.line - other.line) < 0.6 * Math.max(one.size, other.size);

export function rowsOf(pieces: Piece[]): Row[] {
  const rows: Row[] = [];
  for (const piece of joinWords(pieces)) {
    const row = rows.at(-1);
    const cell = row?.at(-1);
    if (!row || !cell) rows.push([[piece]]);
    else if (isBeside(piece, cell)) row.push([piece]);
    else if (cell.length > 1 && isLevel(piece, lastOf(cell)) && piece.left > lastOf(cell).right)
      // What seemed a paragraph's last line was a row's first cell.
      rows.push([cell.splice(-1) as Cell, [piece]]);
    else if (isUnder(piece, row, cell)) cell.push(piece);
    else rows.push([[piece]]);
  }
  return rows;
}

/** The pieces of a line become one, up to a gap that is too wide for a space. */
function joinWords(pieces: Piece[]): Piece[] {
  const joined: Piece[] = [];
  for (const piece of pieces) {
    const last = joined.at(-1);
    const gap =
      last && isLevel(last, piece) ? (piece.left - last.right) / Math.max(last.size, piece.size) : Infinity;
    if (last && gap > -1 && (gap < CELL_GAP || (gap < Infinity && LIST_MARK.test(last.text)))) {
      // Raised centavos would otherwise join the reais.
      const isApart =
        gap > WORD_GAP || (/\d$/.test(last.text) && /^\d/.test(piece.text) && piece.size !== last.size);
      Object.assign(last, {
        text: last.text + (isApart ? ' ' : '') + piece.text,
        right: piece.right,
        size: Math.max(last.size, piece.size),
      });
    } else joined.push({ ...piece });
  }
  return joined;
}

/** A taller neighbour starts above a cell that is centred beside it. */
function isBeside(piece: Piece, cell: Cell): boolean {
  const reach = 3 * piece.size;
  return (
    piece.left > rightOf(cell) && piece.line > cell[0].line - reach && piece.line < lastOf(cell).line + reach
  );
}

function isUnder(piece: Piece, row: Row, cell: Cell): boolean {
  const last = lastOf(cell);
  const before = row.at(-2);
  const drop = (piece.line - last.line) / last.size;
  return (
    drop > 0 &&
    drop < LINE_GAP &&
    Math.abs(piece.size - last.size) < 1 &&
    (!before || piece.left > rightOf(before))
  );
}
