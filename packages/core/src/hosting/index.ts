export * from './billing/index.ts';
export * from './platform/index.ts';
