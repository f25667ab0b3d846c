export * from './campaign.ts';
export * from './endpoints.ts';
export * from './report.ts';
export * from './settings.ts';
