export * from './instagram/index.ts';
export * from './messenger/index.ts';
export * from './social/index.ts';
