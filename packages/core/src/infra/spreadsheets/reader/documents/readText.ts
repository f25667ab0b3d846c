import { decodeText } from '../decodeText.ts';
import type { DocumentTask } from '../protocol.ts';
import { readCsv } from '../readCsv.ts';
import { isMarkup, STRAY_CHARACTERS } from '../signatures.ts';
import { Unreadable } from '../Unreadable.ts';
import { assertFits } from './assertFits.ts';
import { readHtml } from './readHtml.ts';
import { readTables, writeRows } from './readTables.ts';
import { writeTable } from './writeTable.ts';

/** Three lines or more that have a tab between words, and not after a list's mark. */
const TABBED_LINES = /(?:^(?![^\p{L}\n]{0,4}[^\p{L}\p{N}\n]\t|\t|\w\)\t)[^\t\n]+\t.*(?:\n|$)){3,}/gmu;

/** As Markdown writes it. */
const STRUCK = /(?<!~)~~[^~\n]+~~(?!~)/g;

const MOST_BYTES_IN_A_CHARACTER = 4;

const isRichText = (text: string) => text.startsWith('{\\rtf');

/** Plain text, Markdown, CSV or HTML. */
export async function readText(bytes: Buffer, task: DocumentTask): Promise<string> {
  // Decoding a huge file takes seconds, and its start tells whether its size is all text.
  const start =
    bytes.length > MOST_BYTES_IN_A_CHARACTER * task.characters &&
    (await decodeText(bytes.subarray(0, 2 ** 16)));
  if (start && !isMarkup(start) && !isRichText(start)) assertFits(Infinity, task);
  const text = (await decodeText(bytes))?.replace(STRAY_CHARACTERS, '').replace(/\r\n?|[\v\f]/g, '\n');
  if (text === undefined || isRichText(text)) {
    const isOurs = text === undefined && /\.(?:pdf|docx?|xlsx?)$/i.test(task.name);
    throw new Unreadable(isOurs ? 'ERR_DOCUMENT_CORRUPT' : 'ERR_DOCUMENT_KIND');
  }
  if (isMarkup(text) && /<Workbook\b/.test(text.slice(0, 1000))) return readTables(text.trimStart(), task);
  if (isMarkup(text) || /\.html?$/i.test(task.name)) return readHtml(text);
  assertFits(text.length, task);
  if (!/\.(?:csv|tsv|xlsx?)$/i.test(task.name)) return withTables(text.replace(STRUCK, ''));
  return writeRows(readCsv(text.replace(/^sep=.\n/, ''), task.limits));
}

export const withTables = (text: string): string =>
  text.replace(TABBED_LINES, (lines) => `${writeTable(lines.split('\n').map((line) => line.split('\t')))}\n`);
