import type { api } from '@balcao/contracts';
import {
  addArticle,
  addFile,
  addSite,
  answerUnanswered,
  dismissUnanswered,
  listSourcePassages,
  listUnanswered,
  refreshSource,
  replaceSourceFile,
  searchKnowledge,
  sourceService,
  transaction,
} from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';
import { deleted, onlyFile, resourceHandlers } from '../resource.ts';

export const knowledgeSources: Handlers<typeof api.knowledgeSources> = {
  ...resourceHandlers(sourceService),
  create: ({ actor, files, body }) => addFile(actor, onlyFile(files), body),
  createArticle: ({ actor, body }) => addArticle(actor, body),
  createSite: ({ actor, body }) => addSite(actor, body),
  update: ({ actor, params, body, files: [file] }) =>
    transaction(async () => {
      if (file) await replaceSourceFile(actor, params.id, file);
      return sourceService.update(actor, params.id, body);
    }),
  refresh: ({ actor, params }) => refreshSource(actor, params.id),
  listPassages: ({ actor, params, query }) => listSourcePassages(actor, params.id, query.pageNumber),
};

export const knowledgeSearch: Handlers<typeof api.knowledgeSearch> = {
  search: async ({ actor, query: { q, ...options } }) => ({
    passages: await searchKnowledge(actor, { query: q, ...options }),
  }),
};

export const unansweredQuestions: Handlers<typeof api.unansweredQuestions> = {
  list: ({ actor, query }) => listUnanswered(actor, query),
  answer: ({ actor, params, body }) => answerUnanswered(actor, params.id, body),
  remove: ({ actor, params, language }) => dismissUnanswered(actor, params.id).then(() => deleted(language)),
};
