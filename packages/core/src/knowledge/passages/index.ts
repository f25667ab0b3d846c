export * from './listPassages.ts';
export * from './postings.ts';
export * from './preparePassages.ts';
export * from './storePassages.ts';
