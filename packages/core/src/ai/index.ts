export * from './prompts/index.ts';
