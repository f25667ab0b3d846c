export { decodeText } from './reader/decodeText.ts';
export * from './writeCsv.ts';
export * from './writeSheets.ts';
export type { Fault, HeaderPatterns, SheetRow } from './reader/protocol.ts';
export { pairedTitles, pairsIn } from './pairedColumns.ts';
export { readSpreadsheet, readSpreadsheetOnce, type ParsedSheet } from './readSpreadsheet.ts';
export { cleanCell, isTotalLabel } from './cellText.ts';
export { columnsOf, numberKindOf, plainTitle } from './reader/columns.ts';
