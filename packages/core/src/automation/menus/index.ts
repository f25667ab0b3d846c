export * from './QueueOption.ts';
export * from './queueOptionService.ts';
