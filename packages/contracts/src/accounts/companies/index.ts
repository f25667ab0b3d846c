export * from './company.ts';
export * from './plan.ts';
export * from './recurrence.ts';
export * from './signUp.ts';
