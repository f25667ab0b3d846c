import { z } from 'zod';
import { byId, confirmation, endpoint, instant, listQuery } from '../../infra/endpoint/index.ts';
import { articleDraft, knowledgeSources, managingKnowledge } from '../sources/index.ts';

const unansweredQuestion = z
  .object({
    id: z.int(),
    question: z.string().describe('The shortest way in which it was asked.'),
    count: z.int().describe('In how many tickets it was asked, of those that the caller may see.'),
    askedAt: instant,
    examples: z.array(z.object({ question: z.string(), ticketUuid: z.string(), protocol: z.string() })),
  })
  .meta({ id: 'UnansweredQuestion' });

export type UnansweredQuestion = z.output<typeof unansweredQuestion>;

const one = { ...managingKnowledge, params: byId('unansweredQuestion') };

export const unansweredQuestionEndpoints = {
  list: endpoint({
    summary: 'List what the AI could not answer, with like questions together, the most asked first',
    method: 'GET',
    path: '/unanswered-questions',
    ...managingKnowledge,
    query: listQuery,
    output: z.object({ questions: z.array(unansweredQuestion), count: z.int(), hasMore: z.boolean() }),
  }),
  answer: endpoint({
    summary: 'Write the article that answers a question, which then leaves the list',
    method: 'POST',
    path: '/unanswered-questions/{id}/answer',
    ...one,
    body: articleDraft,
    output: knowledgeSources.record,
  }),
  remove: endpoint({
    summary: 'Take a question off the list',
    method: 'DELETE',
    path: '/unanswered-questions/{id}',
    ...one,
    output: confirmation,
  }),
};
