import { checkArchive } from './checkArchive.ts';
import { decodeText } from './decodeText.ts';
import { findHeader, guessHeader } from './findHeader.ts';
import type { Limits, SheetHead, SheetRow } from './protocol.ts';
import { readCards } from './readCards.ts';
import { readCsv } from './readCsv.ts';
import { readWorkbook } from './readWorkbook.ts';
import { tooManyRows, Unreadable } from './Unreadable.ts';

const ZIP = '504b0304';
const COMPOUND_FILE = 'd0cf11e0';
/** No cell means to hold a control character, such as the one that ends a DOS file. */
const STRAY_CHARACTERS = /[^\P{Cc}\t-\r]|\uFEFF/gu;

/** Each sheet's header and the rows below it. The content tells the format. */
export async function readSheets(bytes: Buffer, limits: Limits) {
  const signature = bytes.toString('hex', 0, 4);
  if (signature === ZIP) await checkArchive(bytes, limits);
  const isText = signature !== ZIP && signature !== COMPOUND_FILE;

  const sheets: (SheetHead & { rows: SheetRow[] })[] = [];
  let total = 0;
  for (const [name, all] of isText ? await sheetsInText(bytes, limits) : readWorkbook(bytes, limits)) {
    const found = findHeader(all, limits);
    if (all.length === 0 || (limits.header && !found)) continue;
    const { place, titles } = found ?? guessHeader(all);
    const written = JSON.stringify(titles);
    // Reports repeat their header on each page.
    const rows = all
      .slice(place + 1)
      .filter(([, cells]) => cells[0] !== titles[0] || JSON.stringify(cells) !== written);
    total += rows.length;
    if (total > limits.rows) throw tooManyRows(limits);
    sheets.push({ name, titles, hasHeader: found !== undefined, rows });
    if (limits.header) break;
  }
  if (sheets.length === 0) throw new Unreadable(limits.header?.whenMissing ?? 'ERR_SHEET_HAS_NO_HEADER');
  return { isText, sheets };
}

async function sheetsInText(bytes: Buffer, limits: Limits): Promise<Iterable<[string, SheetRow[]]>> {
  const text = (await decodeText(bytes, limits.encoding))?.replace(STRAY_CHARACTERS, '');
  if (text === undefined) throw new Unreadable('ERR_SHEET_UNREADABLE');
  if (/^\s*BEGIN:VCARD/i.test(text)) return [['', await readCards(text, limits)]];
  // Many systems export a web page or Excel's XML under the name .xls.
  const isMarkup = /^\s*<(?:\?xml|!doctype|html|head|meta|style|table)\b/i.test(text);
  return isMarkup ? readWorkbook(text.trimStart(), limits) : [['', readCsv(text, limits)]];
}
