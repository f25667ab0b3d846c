import { z } from 'zod';
import { endpoint } from '../../infra/endpoint/index.ts';

/** What tokens are spent on. `test` is the simulator and the test questions. */
const aiFeatures = [
  'bot',
  'flow',
  'suggestion',
  'summary',
  'rewrite',
  'transcript',
  'embedding',
  'test',
] as const;
export type AiFeature = (typeof aiFeatures)[number];

/** `asked` is the customer's or the model's wish, and `agent` a person who stepped in. */
export const handOverReasons = ['asked', 'unanswered', 'price', 'cap', 'failure', 'agent'] as const;
export type HandOverReason = (typeof handOverReasons)[number];

const month = z
  .string()
  .regex(/^2\d{3}-(0[1-9]|1[0-2])$/)
  .meta({ examples: ['2027-01'] });
const prompt = { promptId: z.int(), promptName: z.string().describe('It stays once the prompt is deleted.') };

const usage = z.object({
  month,
  cap: z.int().describe('The setting `aiMonthlyTokens`, as it is now.'),
  tokens: z.int().describe('Those that count towards the cap: all but embeddings.'),
  rows: z.array(
    z.object({
      day: z.iso.date(),
      ...prompt,
      feature: z.enum(aiFeatures),
      calls: z.int(),
      inputTokens: z.int(),
      outputTokens: z.int(),
    }),
  ),
});
export type AiUsage = z.output<typeof usage>;

const report = z.object({
  month,
  rows: z.array(
    z.object({
      ...prompt,
      outcome: z
        .enum(['resolved', 'open', ...handOverReasons])
        .describe(
          '`resolved` was closed with no hand-over and no reply by a person. Any but it and `open` is why people took over.',
        ),
      conversations: z.int(),
      ratings: z.int(),
      ratingTotal: z.int().describe('The sum of the scores, each from 1 to 3.'),
    }),
  ),
});
export type AiReport = z.output<typeof report>;

const monthly = {
  method: 'GET',
  access: 'prompts.manage',
  planFlag: 'useOpenAi',
  query: z.object({ month: month.optional().describe("Of the company's calendar. Left out, this one.") }),
} as const;

export const aiUsageEndpoints = {
  tokens: endpoint({
    summary: "Read a month's tokens, by day, prompt and feature",
    path: '/ai/usage',
    ...monthly,
    output: usage,
  }),
  report: endpoint({
    summary: 'Count the conversations that the AI began to answer in a month, by prompt and outcome',
    path: '/ai/report',
    ...monthly,
    output: report,
  }),
};
