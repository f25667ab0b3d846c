const isRow = (line: string) => line.startsWith('|');

const cellsOf = (row: string) =>
  row
    .replace(/^\||\|$/g, '')
    .split('|')
    .map((cell) => cell.trim());

/** A passage is words, or a table under its heading. */
export function partsOf(text: string): { words: string; rows: string[][] } {
  const lines = text.split('\n');
  const start = lines.findLastIndex((line) => !isRow(line)) + 1;
  return { words: lines.slice(0, start).join('\n'), rows: lines.slice(start).map(cellsOf) };
}

/** For a chat, which has no tables. */
export function asMessage(text: string): string {
  const { words, rows } = partsOf(text);
  return [words, ...rows.map((cells) => cells.map((cell) => cell || '–').join(' · '))]
    .filter(Boolean)
    .join('\n');
}
