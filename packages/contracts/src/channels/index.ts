export * from './connections/index.ts';
export * from './templates/index.ts';
