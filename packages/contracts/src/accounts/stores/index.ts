export * from './fields.ts';
export * from './stores.ts';
