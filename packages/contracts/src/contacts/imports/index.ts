export * from './endpoints.ts';
export * from './importReport.ts';
