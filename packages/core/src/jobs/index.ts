export * from './job.ts';
export * from './runJobs.ts';
