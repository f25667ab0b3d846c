import { z } from 'zod';
import {
  clearableInteger,
  clearableText,
  endpoint,
  externalUrl,
  formName,
  idOf,
  resource,
} from '../../infra/endpoint/index.ts';
import { knownVariables } from '../../infra/variables/index.ts';

export const integrationTypes = ['dialogflow', 'n8n', 'webhook', 'typebot'] as const;
export type IntegrationType = (typeof integrationTypes)[number];

export const dialogflowLanguages = ['pt-BR', 'en', 'es'] as const;

export const typebotDefaults = { typebotExpires: 1440, typebotDelayMessage: 1000 };

const line = (most: number) => clearableText(most).transform((text) => text.trim());
const jsonContent = line(20_000).describe("A service account's key. Write-only: blank keeps the stored one.");
const language = z.enum(dialogflowLanguages);

export const integrations = resource({
  name: 'queueIntegration',
  path: '/queueIntegration',
  listKey: 'queueIntegrations',
  read: 'integrations.manage',
  manage: 'integrations.manage',
  planFlag: 'useIntegrations',
  record: z
    .object({
      id: z.int(),
      type: z.enum(integrationTypes),
      name: z.string(),
      projectName: z.string(),
      serviceAccount: z.string().describe('Whose key is stored. Blank while there is none.'),
      language,
      urlN8N: z.string(),
      typebotSlug: z.string(),
      typebotExpires: z.int().describe('Idle minutes after which the flow starts afresh. 0 is never.'),
      typebotDelayMessage: z.int().describe('Milliseconds of typing before each message.'),
      typebotKeywordFinish: z.string(),
      typebotKeywordRestart: z.string(),
      typebotUnknownMessage: z.string(),
      typebotRestartMessage: z.string(),
    })
    .meta({ id: 'QueueIntegration' }),
  draft: z.object({
    type: z.enum(integrationTypes).meta({ examples: ['webhook'] }),
    name: formName,
    ...z
      .object({
        projectName: line(100).describe("Dialogflow's project id. For the other types, the name."),
        jsonContent,
        language: z.union([language, z.literal(['', null]).transform(() => undefined)]),
        urlN8N: z.union([externalUrl, z.literal(['', null]).transform(() => '')]),
        typebotSlug: line(200),
        typebotExpires: clearableInteger(0, 43_200).transform((minutes) => minutes ?? 0),
        typebotDelayMessage: clearableInteger(0, 60_000).transform((milliseconds) => milliseconds ?? 0),
        typebotKeywordFinish: line(100),
        typebotKeywordRestart: line(100),
        typebotUnknownMessage: line(4096).superRefine(knownVariables),
        typebotRestartMessage: line(4096).superRefine(knownVariables),
      })
      .partial().shape,
  }),
});
export type Integration = z.output<typeof integrations.record>;

const sessionTest = z.object({
  id: idOf('queueIntegration').optional().describe('Whose stored key stands in for a blank `jsonContent`.'),
  projectName: z.string().trim().min(1).max(100),
  jsonContent: jsonContent.optional(),
  language,
});
export type SessionTest = z.output<typeof sessionTest>;

export const integrationEndpoints = {
  ...integrations.endpoints,
  testSession: endpoint({
    summary: 'Say hello to a Dialogflow agent, and give its answer',
    method: 'POST',
    path: '/queueIntegration/testSession',
    access: 'integrations.manage',
    planFlag: 'useIntegrations',
    audit: false,
    runsOutsideTransaction: true,
    body: sessionTest,
    output: z.object({ messages: z.array(z.string()) }),
  }),
};
