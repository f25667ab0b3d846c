// Flows as admins keep them. `engine` walks them, and `bots` carries out their steps.
export * from './drafts.ts';
export * from './exportFlow.ts';
export * from './Flow.ts';
export * from './flowAlert.ts';
export * from './flowService.ts';
export * from './flowUses.ts';
export * from './fromMenu.ts';
export * from './importFlow.ts';
export * from './passages.ts';
export * from './pruneFlows.ts';
export * from './secrets.ts';
