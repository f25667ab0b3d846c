export * from './dashboard/index.ts';
export * from './supervision/index.ts';
export * from './targets/index.ts';
export * from './weeklySummary/index.ts';
