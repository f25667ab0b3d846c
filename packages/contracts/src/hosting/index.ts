export * from './billing/index.ts';
