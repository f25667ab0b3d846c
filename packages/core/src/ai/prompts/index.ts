export * from './assistant.ts';
export * from './lookups.ts';
export * from './Prompt.ts';
export * from './promptResponder.ts';
export * from './promptService.ts';
