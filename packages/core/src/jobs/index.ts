export * from './job.ts';
export * from './runJobs.ts';
export * from './slowJobs.ts';
