export { embedders, embedKnowledge, type Embedder } from './embeddings/index.ts';
export type { SourceTrial } from './passages/index.ts';
export * from './search/index.ts';
export {
  addArticle,
  addFile,
  addSite,
  listSourcePassages,
  refreshSource,
  removeLinkedSource,
  replaceSourceFile,
  saveLinkedSource,
  sourceService,
} from './sources/index.ts';
export { answerUnanswered, dismissUnanswered, listUnanswered, recordUnanswered } from './unanswered/index.ts';
