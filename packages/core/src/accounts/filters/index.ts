export * from './compileFilter.ts';
export { anniversariesIn, spanOf } from './days.ts';
