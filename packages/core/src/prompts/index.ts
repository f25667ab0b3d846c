export * from './assistant.ts';
export * from './Prompt.ts';
export * from './promptResponder.ts';
export * from './promptService.ts';
