export const knowledgeErrors = {};
