import { z } from 'zod';
import { byId, endpoint, externalUrl, instant, pageNumber, resource } from '../../infra/endpoint/index.ts';
import { storedFailure } from '../../infra/errors/index.ts';

export const knowledgeLimits = {
  fileBytes: 50 * 2 ** 20,
  /** Of the text of one file or site. */
  characters: 5_000_000,
  articleCharacters: 50_000,
  sitePages: 200,
  // The rest are for a company.
  sites: 10,
  sources: 2000,
  passages: 200_000,
};

export const knowledgeAudiences = ['customers', 'agents'] as const;
export type KnowledgeAudience = (typeof knowledgeAudiences)[number];

export const knowledgeAudience = z
  .enum(knowledgeAudiences)
  .describe("Agents search both. A source for `agents` never reaches a customer's bot.");

export const managingKnowledge = { access: 'prompts.manage', planFlag: 'useOpenAi' } as const;

const title = z.string().trim().min(1).max(200);
const text = z.string().trim().min(1).max(knowledgeLimits.articleCharacters);
const audience = knowledgeAudience.default('customers');

export const articleDraft = z.object({ title, text, audience });

export const knowledgeSources = resource({
  name: 'knowledgeSource',
  path: '/knowledge',
  listKey: 'sources',
  read: managingKnowledge.access,
  manage: managingKnowledge.access,
  planFlag: managingKnowledge.planFlag,
  upload: { field: 'file', most: 1, maxBytes: knowledgeLimits.fileBytes },
  record: z
    .object({
      id: z.int(),
      kind: z
        .enum(['file', 'article', 'site', 'linked'])
        .describe('The text of a `linked` one belongs to another record, and is changed there.'),
      title: z.string(),
      audience: knowledgeAudience,
      status: z
        .enum(['reading', 'ready', 'failed'])
        .describe('Of the latest reading. Until one succeeds, the text of the one before still answers.'),
      failure: storedFailure.nullable(),
      text: z.string().describe('All of an article. Of a file or a site, the start of what was read.'),
      fileName: z.string().nullable(),
      url: z.string().nullable(),
      passageCount: z.int(),
      pageCount: z.int().describe('Of a PDF or a site.'),
      unreadPages: z.int().describe("A PDF's pages that have no text, or a site's that were left out."),
      readAt: instant.nullable(),
      createdAt: instant,
      updatedAt: instant,
    })
    .meta({ id: 'KnowledgeSource' }),
  draft: z.object({ title, audience: knowledgeAudience, text: text.describe('Only of an article.') }),
});

export type KnowledgeSource = z.output<typeof knowledgeSources.record>;

const giving = { method: 'POST', ...managingKnowledge, output: knowledgeSources.record } as const;

export const knowledgeSourceEndpoints = {
  ...knowledgeSources.endpoints,
  create: endpoint({
    summary: 'Add a PDF, Word, spreadsheet or text file to the knowledge base. It is read in the background',
    path: '/knowledge',
    ...giving,
    upload: knowledgeSources.upload,
    body: z.object({ title: title.optional(), audience }),
  }),
  createArticle: endpoint({
    summary: 'Write an article in the knowledge base',
    path: '/knowledge/articles',
    ...giving,
    body: articleDraft,
  }),
  createSite: endpoint({
    summary: 'Add the pages at and below an address to the knowledge base. They are read again every day',
    path: '/knowledge/sites',
    ...giving,
    body: z.object({ url: externalUrl, title: title.optional(), audience }),
  }),
  refresh: endpoint({
    summary: 'Read a source again',
    path: '/knowledge/{id}/refresh',
    ...giving,
    params: byId('knowledgeSource'),
  }),
  listPassages: endpoint({
    summary: 'Read the text that was taken from a source, in order',
    method: 'GET',
    path: '/knowledge/{id}/passages',
    ...managingKnowledge,
    params: byId('knowledgeSource'),
    query: z.object({ pageNumber }),
    output: z.object({
      passages: z.array(z.object({ id: z.int(), text: z.string(), url: z.string().optional() })),
      hasMore: z.boolean(),
    }),
  }),
};
