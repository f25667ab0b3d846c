import type { api } from '@balcao/contracts';
import {
  hasAssistant,
  promptService,
  readAiReport,
  readAiUsage,
  rewriteDraft,
  runTestQuestion,
  suggestReply,
  summariseTicket,
  testQuestionService,
  transcribeMessage,
} from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';
import { resourceHandlers } from '../resource.ts';

export const prompts: Handlers<typeof api.prompts> = resourceHandlers(promptService);

export const assistant: Handlers<typeof api.assistant> = {
  status: async ({ actor }) => ({ isAvailable: await hasAssistant(actor) }),
  summarise: async ({ actor, params, language }) => ({
    text: await summariseTicket(actor, params.id, language),
  }),
  suggest: ({ actor, params }) => suggestReply(actor, params.id),
  rewrite: ({ actor, params, body }) => rewriteDraft(actor, params.id, body),
  transcribe: ({ actor, params }) => transcribeMessage(actor, params.id),
};

export const testQuestions: Handlers<typeof api.testQuestions> = {
  ...resourceHandlers(testQuestionService),
  run: ({ actor, params, body }) => runTestQuestion(actor, params.id, body),
};

export const aiUsage: Handlers<typeof api.aiUsage> = {
  tokens: ({ actor, query }) => readAiUsage(actor, query.month),
  report: ({ actor, query }) => readAiReport(actor, query.month),
};
