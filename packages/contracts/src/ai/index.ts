export * from './assistant/index.ts';
export * from './prompts/index.ts';
