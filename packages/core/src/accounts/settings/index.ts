export * from './settings.ts';
export * from './typedNumber.ts';
