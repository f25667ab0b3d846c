export * from './choices.ts';
export * from './endpoints.ts';
export * from './importReport.ts';
