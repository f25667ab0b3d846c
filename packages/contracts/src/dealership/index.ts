export * from './catalogue/index.ts';
export * from './quotes/index.ts';
