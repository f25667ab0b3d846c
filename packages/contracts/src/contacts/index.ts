export * from './fields/index.ts';
export * from './imports/index.ts';
export * from './records/index.ts';
export * from './segments/index.ts';
export * from './timeline/index.ts';
