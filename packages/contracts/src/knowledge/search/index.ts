import { z } from 'zod';
import { endpoint, pageSize } from '../../infra/endpoint/index.ts';
import { knowledgeAudience } from '../sources/index.ts';

const foundPassage = z
  .object({
    id: z.int(),
    sourceId: z.int(),
    source: z.string().describe('Its title.'),
    audience: knowledgeAudience,
    text: z.string(),
    url: z.string().optional().describe("Of a site's page."),
  })
  .meta({ id: 'Passage' });

export type FoundPassage = z.output<typeof foundPassage>;

export const knowledgeSearchEndpoints = {
  search: endpoint({
    summary: 'Search the knowledge base. The best passage comes first',
    method: 'GET',
    path: '/knowledge/search',
    access: 'tickets.read',
    planFlag: 'useOpenAi',
    query: z.object({
      q: z.string().trim().min(1).max(2000),
      audience: knowledgeAudience.default('agents'),
      limit: pageSize(20, 50),
    }),
    output: z.object({ passages: z.array(foundPassage) }),
  }),
};
