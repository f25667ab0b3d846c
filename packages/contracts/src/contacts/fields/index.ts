export * from './contactField.ts';
export * from './fieldValue.ts';
export * from './values.ts';
