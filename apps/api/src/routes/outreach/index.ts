export * from './campaigns.ts';
export * from './lists.ts';
export * from './schedules.ts';
export * from './sequences.ts';
