export * from './search/index.ts';
export * from './sources/index.ts';
export * from './unanswered/index.ts';
