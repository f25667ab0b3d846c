export * from './followUpAction.ts';
export * from './Task.ts';
export * from './taskService.ts';
export * from './taskUpkeep.ts';
