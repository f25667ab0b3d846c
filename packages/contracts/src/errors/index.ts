export * from './catalogue/index.ts';
export { describeForeseen } from './catalogue/foreseen.ts';
export * from './describeError.ts';
export * from './errorBody.ts';
export * from './validation.ts';
