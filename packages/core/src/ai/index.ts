export * from './assistant/index.ts';
export { readAiReport, readAiUsage, recordAiRound, recordHandOver, recordTokens } from './budget/index.ts';
export { lookup, Prompt, promptExtenders, promptService, type Preparation } from './prompts/index.ts';
export * from './testQuestions/index.ts';
