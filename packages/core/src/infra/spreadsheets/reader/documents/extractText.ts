import { checkArchive } from '../checkArchive.ts';
import type { DocumentTask, DocumentText } from '../protocol.ts';
import { isCompoundFile, isZip, STRAY_CHARACTERS } from '../signatures.ts';
import { Unreadable } from '../Unreadable.ts';
import { unpackParts } from './archiveParts.ts';
import { assertFits } from './assertFits.ts';
import { openCompoundFile } from './compoundFiles.ts';
import { readOds } from './readOds.ts';
import { readPdf } from './readPdf.ts';
import { readTables, writeSheets } from './readTables.ts';
import { readText } from './readText.ts';
import { readDoc, readDocx } from './readWord.ts';
import { markStruckInXls, markStruckInXlsx } from './struck/index.ts';

/** The faults of the parts that are shared with spreadsheets, as a document's. */
const asDocumentFault: Partial<Record<string, Unreadable>> = {
  ERR_SHEET_UNREADABLE: new Unreadable('ERR_DOCUMENT_CORRUPT'),
  ERR_SHEET_UNPACKS_TOO_LARGE: new Unreadable('ERR_DOCUMENT_TOO_HEAVY'),
};

/** The content tells the format, since people rename files. */
export async function extractText(bytes: Buffer, task: DocumentTask): Promise<DocumentText> {
  const { text, ...pages } = await read(bytes, task).catch((error: Error) => {
    const isLocked = error.name === 'PasswordException' || /password|encryption/i.test(error.message);
    throw isLocked ? new Unreadable('ERR_DOCUMENT_LOCKED') : (asDocumentFault[error.message] ?? error);
  });
  assertFits(text.length, task);
  if (!/[\p{L}\p{N}]/u.test(text)) throw new Unreadable('ERR_DOCUMENT_EMPTY');
  return { pageCount: 0, unreadPages: 0, ...pages, text: text.replace(STRAY_CHARACTERS, '') };
}

async function read(bytes: Buffer, task: DocumentTask): Promise<Partial<DocumentText> & { text: string }> {
  if (isZip(bytes)) return { text: await readArchive(bytes, task) };
  if (isCompoundFile(bytes)) return { text: await readCompoundFile(bytes, task) };
  if (/^%PDF-\d/m.test(bytes.toString('latin1', 0, 1024).replace(/^\xEF\xBB\xBF/, '')))
    return readPdf(bytes, task);
  return { text: await readText(bytes, task) };
}

async function readArchive(bytes: Buffer, task: DocumentTask): Promise<string> {
  const names = await checkArchive(bytes, task.limits);
  const parts = await unpackParts(bytes);
  if (names.some((name) => name.startsWith('word/'))) return readDocx(parts);
  if (parts.has('xl/workbook.xml')) return readTables(await markStruckInXlsx(parts), task);
  if (parts.get('content.xml')?.includes('<office:spreadsheet'))
    return writeSheets(readOds(parts, task.limits), task);
  if (parts.get('META-INF/manifest.xml')?.includes('encryption-data'))
    throw new Unreadable('ERR_DOCUMENT_LOCKED');
  throw new Unreadable('ERR_DOCUMENT_KIND');
}

async function readCompoundFile(bytes: Buffer, task: DocumentTask): Promise<string> {
  const file = openCompoundFile(bytes);
  if (file.part('EncryptedPackage')) throw new Unreadable('ERR_DOCUMENT_LOCKED');
  if (file.part('Workbook') ?? file.part('Book')) return readTables(markStruckInXls(file) ?? bytes, task);
  return readDoc(file);
}
