export * from './identities/index.ts';
export * from './imports/index.ts';
export * from './records/index.ts';
