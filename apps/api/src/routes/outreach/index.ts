export * from './campaigns.ts';
export * from './lists.ts';
export * from './schedules.ts';
