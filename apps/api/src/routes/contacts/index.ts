export * from './contacts.ts';
export * from './imports.ts';
export * from './segments.ts';
