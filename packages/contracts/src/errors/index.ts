export * from './catalogue.ts';
export * from './errorBody.ts';
export * from './validation.ts';
