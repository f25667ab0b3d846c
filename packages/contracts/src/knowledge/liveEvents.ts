export const knowledgeTopics = {};
