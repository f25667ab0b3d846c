export * from './catalogue/index.ts';
export * from './errorBody.ts';
export * from './validation.ts';
