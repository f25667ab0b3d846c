export * from './membership.ts';
export * from './Queue.ts';
export * from './queueService.ts';
