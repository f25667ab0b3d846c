export * from './calls.ts';
export * from './endpoints.ts';
export * from './log.ts';
export * from './ruleFields.ts';
export * from './trigger.ts';
