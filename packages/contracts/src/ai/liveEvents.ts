import { prompts } from './prompts/index.ts';

export const aiTopics = {
  prompt: prompts.event,
};
