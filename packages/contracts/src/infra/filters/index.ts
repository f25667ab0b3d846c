export * from './fields.ts';
export * from './filter.ts';
export * from './filterOn.ts';
