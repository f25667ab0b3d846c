import { z } from 'zod';
import { queueLabel } from '../../accounts/queues/index.ts';
import { endpoint, externalUrl, idsOf, instant, nullableIdOf, resource } from '../../infra/endpoint/index.ts';
import { because } from '../../infra/errors/index.ts';
import { knownVariables } from '../../infra/variables/index.ts';

/** The `voice` of a prompt that answers in writing. */
export const NO_VOICE = 'texto';

export const voiceNames = [
  'Francisca',
  'Antonio',
  'Brenda',
  'Donato',
  'Elza',
  'Fabio',
  'Giovanna',
  'Humberto',
  'Julio',
  'Leila',
  'Leticia',
  'Manuela',
  'Nicolau',
  'Valerio',
  'Yara',
] as const;

export const voiceOf = (name: (typeof voiceNames)[number]): string => `pt-BR-${name}Neural`;

export const promptDefaults = {
  voice: NO_VOICE,
  maxTokens: 1000,
  temperature: 1,
  maxMessages: 10,
  seesPictures: true,
  handsOver: true,
};

const typed = (number: z.ZodNumber) =>
  z.union([z.number(), z.string().trim().min(1).transform(Number)]).pipe(number);

/** It travels in a header. */
const key = z
  .string()
  .trim()
  .max(500)
  .refine((text) => /^[!-~]*$/.test(text), because('token'));
const keptKey = key.optional().describe('Write-only. Empty keeps the stored one.');
const modelName = z.string().trim().max(200).optional().describe("Empty is the install's default.");

export const prompts = resource({
  name: 'prompt',
  path: '/prompt',
  listKey: 'prompts',
  read: 'prompts.manage',
  manage: 'prompts.manage',
  planFlag: 'useOpenAi',
  record: z
    .object({
      id: z.int(),
      name: z.string(),
      prompt: z.string(),
      baseUrl: z.string(),
      model: z.string(),
      transcriptionModel: z.string(),
      embeddingModel: z.string(),
      seesPictures: z.boolean(),
      handsOver: z.boolean(),
      fieldKeys: z.array(z.string()),
      tagIds: z.array(z.int()),
      opensDeals: z.boolean(),
      followUpUserId: z.int().nullable(),
      maxTokens: z.int(),
      temperature: z.number(),
      maxMessages: z.int().describe('How many earlier messages the model is shown.'),
      voice: z.string(),
      voiceRegion: z.string(),
      hasVoiceKey: z.boolean(),
      refusesTools: z.boolean().describe('The model last refused tools, so it looks no price up.'),
      queueId: z.int().nullable().describe('Where it hands over to. Null once that queue is deleted.'),
      queue: queueLabel.nullable(),
      createdAt: instant,
      updatedAt: instant,
    })
    .meta({ id: 'Prompt' }),
  draft: z.object({
    name: z.string().trim().min(2).max(100),
    prompt: z.string().trim().min(1).max(50_000).superRefine(knownVariables),
    queueId: nullableIdOf('queue').refine((id) => id !== null, because('promptQueue', { whenEmpty: true })),
    apiKey: key.min(1).meta({ description: 'Write-only.', examples: ['sk-example'] }),
    baseUrl: z
      .string()
      .trim()
      .refine((text) => !text || externalUrl.safeParse(text).success, because('url'))
      .optional()
      .describe(
        "Of any server that speaks OpenAI's API. Empty is the install's default. A change needs `apiKey` again.",
      ),
    model: modelName,
    transcriptionModel: modelName,
    embeddingModel: modelName,
    seesPictures: z.boolean().optional().describe("Whether customers' pictures are sent to the model."),
    handsOver: z
      .boolean()
      .optional()
      .describe('Whether the model may choose to hand the customer to people.'),
    fieldKeys: z
      .array(z.string().max(50))
      .max(50)
      .optional()
      .describe("What it may save for the customer: `name`, `email` or contact fields' keys."),
    tagIds: idsOf('tag').optional().describe('The tags that it may give the customer.'),
    opensDeals: z.boolean().optional(),
    followUpUserId: nullableIdOf('user')
      .optional()
      .describe(
        'With one, it may schedule a follow-up: a task for the contact’s owner, or else for this user.',
      ),
    maxTokens: typed(z.int().min(1).max(100_000)).optional(),
    temperature: typed(z.number().min(0).max(2)).optional(),
    maxMessages: typed(z.int().min(0).max(200)).optional(),
    voice: z
      .string()
      .regex(/^(texto|[a-z]{2,3}-[\w:-]{3,80})$/)
      .optional()
      .describe('`texto`, or an Azure Speech voice such as `pt-BR-FranciscaNeural`.'),
    voiceKey: keptKey,
    // It becomes part of a host's name.
    voiceRegion: z
      .string()
      .trim()
      .toLowerCase()
      .max(40)
      .regex(/^[a-z\d]*$/)
      .optional(),
  }),
});

export type Prompt = z.output<typeof prompts.record>;

export const promptChanges = prompts.draft.partial().extend({ apiKey: keptKey });
export type PromptChanges = z.output<typeof promptChanges>;

export const promptEndpoints = {
  ...prompts.endpoints,
  update: endpoint({ ...prompts.endpoints.update, body: promptChanges }),
};
