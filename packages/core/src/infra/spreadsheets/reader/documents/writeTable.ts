const HEADER_DEPTH = 30;

export const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** A price, a quantity or the like, which a header seldom has. */
export const hasFigure = (cells: string[]): boolean =>
  cells.some((cell) => /^\p{Lu}{0,2}\p{Sc}? ?-?\d[\d.,]* ?[%\p{Sc}]?$/u.test(cell));

const filledIn = (cells: string[]) => cells.filter(Boolean);

/** As Markdown, with its header first. The titles above the header, and a single column, become plain lines. */
export function writeTable(given: string[][]): string {
  const rows = given
    .map((cells) => cells.map((cell) => oneLine(cell).replaceAll('|', '/')))
    .filter((cells) => cells.some(Boolean));
  const widths = rows.slice(0, HEADER_DEPTH).map((cells) => filledIn(cells).length);
  const wide = widths.filter((width) => width > 1).toSorted((one, other) => one - other);
  const usual = wide[Math.floor(wide.length / 2)];
  if (!usual) return rows.map((cells) => filledIn(cells).join(' ')).join('\n');

  const used = new Set<number>();
  for (const cells of rows) for (const [place, cell] of cells.entries()) if (cell) used.add(place);
  const columns = [...used].toSorted((one, other) => one - other);
  // A header may leave a title or two out, as above the rows' own names.
  const place = widths.findIndex((width) => width > 1 && width >= usual * 0.6);
  const titles = rows.slice(0, place).map((cells) => filledIn(cells).join(' '));
  const table = rows.slice(place).map((cells) => columns.map((column) => cells[column] ?? ''));
  const [header = '', ...body] = withOneHeader(table).map((cells) => `| ${cells.join(' | ')} |`);
  return [...titles, '', header, ...body.filter((line) => line !== header)].join('\n').trim();
}

/** "Price" above "Cash" and "Card" becomes "Price Cash" and "Price Card". */
function withOneHeader(table: string[][]): string[][] {
  const [upper = [], lower = [], first = []] = table;
  const isSpanned = (place: number) =>
    place > 0 && Boolean(lower[place]) && [upper[place - 1], ''].includes(upper[place]);
  if (hasFigure(lower) || !hasFigure(first) || !upper.some((_, place) => isSpanned(place))) return table;
  const titleAt = (place: number) => upper.slice(0, place + 1).findLast(Boolean);
  return [
    lower.map((title, place) => [...new Set([titleAt(place), title])].join(' ').trim()),
    ...table.slice(2),
  ];
}
