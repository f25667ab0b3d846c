export * from './assignWaiting.ts';
export * from './availability.ts';
