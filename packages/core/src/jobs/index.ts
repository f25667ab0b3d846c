export * from './job.ts';
export * from './outsideJobs.ts';
export * from './runJobs.ts';
