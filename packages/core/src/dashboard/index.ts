export * from './charts.ts';
export * from './exportDashboard.ts';
export * from './readDashboard.ts';
export * from './rounds.ts';
