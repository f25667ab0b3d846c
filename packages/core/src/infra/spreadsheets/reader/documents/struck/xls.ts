import type { CompoundFile } from '../compoundFiles.ts';
import { STRUCK_FORMAT } from './xlsx.ts';

// The names and numbers are those of [MS-XLS].

const [FONT, XF, SST, EOF] = [0x31, 0xe0, 0xfc, 0x0a];
const STRIKE_OUT = 0x08;
const [IS_WIDE, HAS_PHONETICS, HAS_RUNS] = [0x01, 0x04, 0x08];

export function markStruckInXls(file: CompoundFile): Buffer | undefined {
  const book = file.part('Workbook');
  if (!book) return undefined;
  const areStruck: boolean[] = [];
  for (let at = 0; book.readUInt16LE(at) !== EOF; at += 4 + book.readUInt16LE(at + 2)) {
    const [kind, record] = [book.readUInt16LE(at), book.subarray(at + 4)];
    // No font has the number 4.
    if (areStruck.length === 4) areStruck.push(false);
    if (kind === FONT) areStruck.push(Boolean(record.readUInt16LE(2) & STRIKE_OUT));
    if (kind === XF && areStruck[record.readUInt16LE(0)]) record.writeUInt16LE(STRUCK_FORMAT, 2);
    if (kind === SST && areStruck.includes(true)) blankStruckRuns(book.subarray(at), areStruck);
  }
  return areStruck.includes(true) ? file.with('Workbook', book) : undefined;
}

/** Writes spaces over the struck parts of the shared texts, which go on from one record to the next. */
function blankStruckRuns(records: Buffer, areStruck: boolean[]): void {
  let [at, end] = [0, 0];
  function read(bytes: number): number {
    if (at === end) [at, end] = [at + 4, at + 4 + records.readUInt16LE(at + 2)];
    const low = records.readUInt8(at++);
    return bytes > 1 ? low + 256 * read(bytes - 1) : low;
  }

  read(4);
  for (let texts = read(4); texts > 0; texts--) {
    const length = read(2);
    let flags = read(1);
    const runCount = flags & HAS_RUNS ? read(2) : 0;
    const phonetics = flags & HAS_PHONETICS ? read(4) : 0;
    const letters = Array.from({ length }, () => {
      if (at === end) flags = read(1);
      const start = at;
      read(flags & IS_WIDE ? 2 : 1);
      return records.subarray(start, at);
    });
    const runs = Array.from({ length: runCount }, () => ({ start: read(2), font: read(2) }));
    for (const [nth, { start, font }] of runs.entries())
      if (areStruck[font])
        for (const letter of letters.slice(start, runs[nth + 1]?.start)) letter.fill(0).write(' ');
    for (let left = phonetics; left > 0; left--) read(1);
  }
}
