export * from './charts.ts';
export * from './exportDashboard.ts';
export { datesOf, dayOf, periodOf } from './period.ts';
export * from './readDashboard.ts';
export * from './rounds.ts';
export { listConversations } from './conversations.ts';
export * from './exportConversations.ts';
