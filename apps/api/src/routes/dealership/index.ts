export * from './catalogue.ts';
export * from './quotes.ts';
