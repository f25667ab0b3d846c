export * from './assignWaiting.ts';
export * from './availability.ts';
export * from './listUnstaffed.ts';
export * from './watchWaiting.ts';
