export * from './billing.ts';
export * from './plans.ts';
export * from './signUp.ts';
