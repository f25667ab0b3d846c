export { assistantEndpoints as assistant } from './assistant/index.ts';
export { promptEndpoints as prompts } from './prompts/index.ts';
export { testQuestionEndpoints as testQuestions } from './testQuestions/index.ts';
export { aiUsageEndpoints as aiUsage } from './usage/index.ts';
