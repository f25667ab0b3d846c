export * from './template.ts';
export * from './templateRules.ts';
