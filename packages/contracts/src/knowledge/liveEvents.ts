import { knowledgeSources } from './sources/index.ts';

export const knowledgeTopics = {
  knowledgeSource: knowledgeSources.event,
};
