export * from './assistant/index.ts';
export * from './prompts/index.ts';
export * from './testQuestions/index.ts';
export * from './usage/index.ts';
