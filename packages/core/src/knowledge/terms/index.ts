export * from './stems.ts';
export * from './typos.ts';
export * from './words.ts';
