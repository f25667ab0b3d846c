import { prompts } from './prompts/index.ts';
import { testQuestions } from './testQuestions/index.ts';

export const aiTopics = {
  prompt: prompts.event,
  testQuestion: testQuestions.event,
};
