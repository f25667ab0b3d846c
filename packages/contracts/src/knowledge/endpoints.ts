export { knowledgeSearchEndpoints as knowledgeSearch } from './search/index.ts';
export { knowledgeSourceEndpoints as knowledgeSources } from './sources/index.ts';
export { unansweredQuestionEndpoints as unansweredQuestions } from './unanswered/index.ts';
