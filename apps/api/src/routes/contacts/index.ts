export * from './contacts.ts';
export * from './imports.ts';
