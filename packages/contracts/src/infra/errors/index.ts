export * from './because.ts';
export * from './clientErrors.ts';
export * from './error.ts';
export * from './errorBody.ts';
export * from './validation.ts';
