export * from './channel/index.ts';
export * from './visitors/index.ts';
