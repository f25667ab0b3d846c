export { recordDeletedContact, recordDeletedTicket } from './deletions.ts';
export * from './historyFiles.ts';
export * from './importHistoryPart.ts';
export * from './importHistory.ts';
export * from './retryHistory.ts';
