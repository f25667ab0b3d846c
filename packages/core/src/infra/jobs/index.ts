export * from './attemptJob.ts';
export * from './connectionJobs.ts';
export * from './defineJob.ts';
export * from './externalJobs.ts';
export * from './registry.ts';
export * from './runJobs.ts';
export * from './scheduleJob.ts';
