import { checkArchive } from './checkArchive.ts';
import { decodeText } from './decodeText.ts';
import { findHeader, guessHeader } from './findHeader.ts';
import type { Limits, SheetHead, SheetRow } from './protocol.ts';
import { readCards } from './readCards.ts';
import { readCsv } from './readCsv.ts';
import { readWorkbook } from './readWorkbook.ts';
import { isCompoundFile, isMarkup, isZip, STRAY_CHARACTERS } from './signatures.ts';
import { tooManyRows, Unreadable } from './Unreadable.ts';

/** Each sheet's header and the rows below it. The content tells the format. */
export async function readSheets(bytes: Buffer, limits: Limits) {
  if (isZip(bytes)) await checkArchive(bytes, limits);
  const isText = !isZip(bytes) && !isCompoundFile(bytes);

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
  return isMarkup(text) ? readWorkbook(text.trimStart(), limits) : [['', readCsv(text, limits)]];
}
