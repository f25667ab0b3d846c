import type { Job } from './defineJob.ts';

const jobs = new Map<string, Job>();

export function registerJob(job: Job): void {
  if ((jobs.get(job.name) ?? job) !== job) throw new Error(`Two jobs are named ${job.name}`);
  jobs.set(job.name, job);
}

export const findJob = (name: string): Job | undefined => jobs.get(name);

export const jobsOfKind = <Kind extends Job['kind']>(kind: Kind) =>
  [...jobs.values()].filter((job): job is Extract<Job, { kind: Kind }> => job.kind === kind);
