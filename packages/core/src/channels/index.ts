export * from './connections/index.ts';
export * from './media/index.ts';
export * from './templates/index.ts';
export * from './transport/index.ts';
