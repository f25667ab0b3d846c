export * from './Pipeline.ts';
export * from './pipelineService.ts';
