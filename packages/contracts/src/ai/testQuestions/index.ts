import { z } from 'zod';
import { replySource } from '../../automation/index.ts';
import { byId, endpoint, idOf, resource } from '../../infra/endpoint/index.ts';
import { storedFailure } from '../../infra/errors/index.ts';
import { promptChanges } from '../prompts/index.ts';

export const testQuestions = resource({
  name: 'testQuestion',
  path: '/ai/test-questions',
  listKey: null,
  read: 'prompts.manage',
  manage: 'prompts.manage',
  planFlag: 'useOpenAi',
  record: z
    .object({ id: z.int(), question: z.string(), facts: z.array(z.string()) })
    .meta({ id: 'TestQuestion' }),
  draft: z.object({
    question: z.string().trim().min(1).max(1000),
    facts: z
      .array(z.string().trim().max(200))
      .max(20)
      .overwrite((facts) => facts.filter(Boolean))
      .optional()
      .describe('Words that the answer must have. With none, the AI must hand over.'),
  }),
});
export type TestQuestion = z.output<typeof testQuestions.record>;

const testResult = z.object({
  hasPassed: z.boolean(),
  answer: z.string(),
  missingFacts: z.array(z.string()),
  handsOver: z.boolean(),
  sources: z.array(replySource),
  actions: z.array(z.string()).describe('What it would have done.'),
  failure: storedFailure.optional().describe('Why a customer would have got no answer.'),
});
export type TestResult = z.output<typeof testResult>;

export const testQuestionEndpoints = {
  ...testQuestions.endpoints,
  run: endpoint({
    summary: "Ask a prompt's model a test question, as a new customer. Nothing is sent, done or saved",
    method: 'POST',
    path: '/ai/test-questions/{id}/run',
    access: 'prompts.manage',
    planFlag: 'useOpenAi',
    audit: false,
    runsOutsideTransaction: true,
    params: byId('testQuestion'),
    body: z.object({
      promptId: idOf('prompt'),
      changes: promptChanges.optional().describe('To the prompt, for this run alone.'),
      withSourceId: idOf('knowledgeSource')
        .optional()
        .describe('A source for agents, read as if it were for customers.'),
      withoutSourceId: idOf('knowledgeSource').optional().describe('A source to leave out.'),
    }),
    output: testResult,
  }),
};
