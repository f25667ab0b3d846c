export * from './choice.ts';
export * from './mailSummary.ts';
