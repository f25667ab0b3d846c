import type { DocumentTask, DocumentText } from '../protocol.ts';
import { Unreadable } from '../Unreadable.ts';
import { assertFits } from './assertFits.ts';
import { drawingOf } from './pdfDrawing.ts';
import { rowsOf, type Piece, type Row } from './pdfRows.ts';
import { withoutStruckInPdf } from './struck/index.ts';
import { writePdfRows } from './writePdfRows.ts';

/** A scanner's app stamps its name on each page. */
const LONGEST_STAMP = 60;

export async function readPdf(bytes: Buffer, task: DocumentTask): Promise<DocumentText> {
  // The library would give the pages that it can find, as if they were all.
  if (!bytes.includes('%%EOF')) throw new Unreadable('ERR_DOCUMENT_CORRUPT');
  const { getDocumentProxy, inspectPages } = await import('unpdf');
  const open = (options = {}) => getDocumentProxy(new Uint8Array(bytes), { verbosity: 0, ...options });
  // Pictures are not unpacked, which would take most of the time.
  const pdf = await open({ maxImageSize: 1 });

  const rows: Row[][] = [];
  const lengths: number[] = [];
  let total = 0;
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const viewport = page.getViewport({ scale: 1 });
    const pieces = (await page.getTextContent()).items.flatMap((item): Piece[] => {
      if (!('str' in item) || !item.str.trim()) return [];
      const [, , , , x = 0, y = 0] = item.transform as number[];
      const [left = 0, line = 0] = viewport.convertToViewportPoint(x, y) as number[];
      return [
        { text: item.str, left, right: left + item.width, line, size: item.height, font: item.fontName },
      ];
    });
    const length = pieces.reduce(
      (sum, { text }) => sum + text.replace(/[\p{Cc}\p{Co}\uFFFD]/gu, '').length,
      0,
    );
    assertFits((total += length), task);
    lengths.push(length);
    rows.push(length > 0 ? rowsOf(withoutStruckInPdf(pieces, await drawingOf(page))) : []);
    page.cleanup();
  }

  const isPicture = async () =>
    ((await inspectPages(await open(), { pages: [1] })).pages[0]?.imageCoverage ?? 0) > 0.5;
  if (total === 0 || (lengths.every((length) => length <= LONGEST_STAMP) && (await isPicture())))
    throw new Unreadable('ERR_DOCUMENT_SCANNED');
  return {
    text: writePdfRows(rows.flat()),
    pageCount: pdf.numPages,
    unreadPages: lengths.filter((length) => length === 0).length,
  };
}
