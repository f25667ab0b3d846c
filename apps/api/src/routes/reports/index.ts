export * from './dashboard.ts';
export * from './supervision.ts';
export * from './weeklySummary.ts';
