export * from './moveIn.ts';
export type { MoveInReport, TableAccount } from './report.ts';
