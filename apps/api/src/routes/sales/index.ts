export * from './charges.ts';
export * from './deals.ts';
export * from './setUp.ts';
