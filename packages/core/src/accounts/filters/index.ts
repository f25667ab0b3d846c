export * from './compileFilter.ts';
export { anniversariesIn } from './days.ts';
