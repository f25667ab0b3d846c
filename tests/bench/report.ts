const BAR_WIDTH = 30;

let lastShown = '';

/** One line that is written over on a terminal, or a line for each quarter in a file. */
export function progress(task: string, share: number) {
  const { isTTY } = process.stderr;
  const step = isTTY ? 1 : 25;
  const line = `${task}: ${Math.floor((share * 100) / step) * step}%`;
  if (line !== lastShown) process.stderr.write(isTTY ? `\r\u001B[K${share < 1 ? line : ''}` : `${line}\n`);
  lastShown = line;
}

function printTable(rows: string[][]) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell, column) =>
    /^[\d.]+( ms|×)$/.test(cell) ? cell.padStart(widths[column]) : cell.padEnd(widths[column]);
  console.log(`\n${rows.map((row) => row.map(pad).join('  ').trimEnd()).join('\n')}`);
}

const verdictOf = (isMet) => (isMet ? 'met' : 'MISSED');

/** The bar ends at the mark when the read takes all that its target allows. */
function barOf(share: number) {
  const filled = Math.min(Math.round(share * BAR_WIDTH), 2 * BAR_WIDTH);
  const bar = '█'.repeat(filled).padEnd(BAR_WIDTH, '·');
  return `${bar.slice(0, BAR_WIDTH)}|${bar.slice(BAR_WIDTH)}`;
}

export function printReads(reads) {
  printTable([
    [
      'Read',
      'As',
      'Median',
      'p95',
      'Ratio',
      'Growth',
      'Target',
      `Against the target (baseline: ${reads[0].base.toFixed(2)} ms)`,
    ],
    ...reads.map(({ kind, name, role, median, p95, ratio, growth, target, isMet }) => [
      `${kind}: ${name}`,
      role,
      `${median.toFixed(1)} ms`,
      `${p95.toFixed(1)} ms`,
      `${ratio.toFixed(1)}×`,
      growth ? `${growth.toFixed(2)}×` : '',
      verdictOf(isMet),
      barOf(ratio / target.ratio),
    ]),
  ]);
}

export function printFigures(figures) {
  printTable([
    ['Work', 'Result', 'Target', ''],
    ...figures.map(({ work, result, target, isMet }) => [work, result, target, verdictOf(isMet)]),
  ]);
  for (const { work, cost } of figures)
    if (cost) console.log(`\n${work}. Milliseconds of processor for each message: ${cost}`);
}
