export { useInsertOnNewLine } from './useInsertOnNewLine.ts';
