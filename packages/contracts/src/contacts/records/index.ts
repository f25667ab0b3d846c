export * from './contact.ts';
export * from './contactRules.ts';
export * from './criteria.ts';
export * from './endpoints.ts';
export * from './mergeRules.ts';
