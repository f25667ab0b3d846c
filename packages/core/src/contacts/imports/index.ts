export * from './exportContacts.ts';
export * from './Import.ts';
export * from './importContacts.ts';
export * from './importJob.ts';
export * from './importReports.ts';
export type { Entry } from './readEntries.ts';
export * from './startImport.ts';
