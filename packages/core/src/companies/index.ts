export * from './companies.ts';
export * from './Company.ts';
export * from './Plan.ts';
