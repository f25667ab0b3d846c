export * from './contactField.ts';
export * from './values.ts';
