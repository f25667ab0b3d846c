import { checkArchive } from './checkArchive.ts';
import { decodeText } from './decodeText.ts';
import { findHeader } from './findHeader.ts';
import type { Limits, SheetRow } from './protocol.ts';
import { readCsv } from './readCsv.ts';
import { readWorkbook } from './readWorkbook.ts';
import { tooManyRows, Unreadable } from './Unreadable.ts';

const ZIP = '504b0304';
const COMPOUND_FILE = 'd0cf11e0';
/** No cell means to hold a control character, such as the one that ends a DOS file. */
const STRAY_CHARACTERS = /[^\P{Cc}\t-\r]|\uFEFF/gu;

/** The header and the rows below it, from the first sheet that has one. The content tells the format. */
export async function readTable(bytes: Buffer, limits: Limits): Promise<SheetRow[]> {
  for (const rows of await sheetsOf(bytes, limits)) {
    const header = findHeader(rows, limits);
    if (!header) continue;
    const titles = JSON.stringify(header.titles);
    // Reports repeat their header on each page.
    const body = rows
      .slice(header.place + 1)
      .filter(([, cells]) => cells[0] !== header.titles[0] || JSON.stringify(cells) !== titles);
    if (body.length > limits.rows) throw tooManyRows(limits);
    return [[0, header.titles], ...body];
  }
  throw new Unreadable(limits.header?.whenMissing ?? 'ERR_SHEET_HAS_NO_HEADER');
}

async function sheetsOf(bytes: Buffer, limits: Limits): Promise<Iterable<SheetRow[]>> {
  const signature = bytes.toString('hex', 0, 4);
  if (signature === ZIP) await checkArchive(bytes, limits);
  if (signature === ZIP || signature === COMPOUND_FILE) return readWorkbook(bytes, limits);
  const text = (await decodeText(bytes))?.replace(STRAY_CHARACTERS, '');
  if (text === undefined) throw new Unreadable('ERR_SHEET_UNREADABLE');
  // Many systems export a web page or Excel's XML under the name .xls.
  const isMarkup = /^\s*<(?:\?xml|!doctype|html|head|meta|style|table)\b/i.test(text);
  return isMarkup ? readWorkbook(text.trimStart(), limits) : [readCsv(text, limits)];
}
