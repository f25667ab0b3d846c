import { z } from 'zod';
import { queueLabel } from '../../accounts/queues/index.ts';
import { catalogueAccess, recordBase } from '../../accounts/stores/index.ts';
import {
  byId,
  clearableText,
  endpoint,
  nullableIdOf,
  removeMedia,
  resource,
} from '../../infra/endpoint/index.ts';

export const aiModules = ['Cartão', 'Financiamento à Vista', 'Outro'] as const;

export const MAX_AI_FILE_CHARACTERS = 50_000;

export const aiConfigurations = resource({
  name: 'aiConfiguration',
  path: '/ai-configurations',
  listKey: 'aiConfigurations',
  read: catalogueAccess.manage,
  manage: catalogueAccess.manage,
  upload: { field: 'file', most: 1 },
  record: z
    .object({
      ...recordBase,
      titulo: z.string(),
      modulo: z.enum(aiModules),
      prompt: z.string().describe('A name for the instructions.'),
      descricaoPrompt: z.string().describe('The instructions.'),
      modelo: z
        .string()
        .describe("The model that they were written for. The prompt's own is the one that answers."),
      arquivo: z.string().nullable().describe("The attached file's name."),
      fileText: z.string(),
      queueId: z
        .int()
        .nullable()
        .describe('It feeds the prompt that answers in this queue, and those that hand over to it.'),
      queue: queueLabel.nullable(),
    })
    .meta({ id: 'AiConfiguration' }),
  draft: z.object({
    modulo: z.enum(aiModules),
    titulo: z.string().trim().min(1).max(100),
    queueId: nullableIdOf('queue').optional(),
    prompt: clearableText(100).optional(),
    modelo: clearableText(200).optional(),
    descricaoPrompt: clearableText(10_000).optional(),
    removeMedia,
  }),
});
export type AiConfiguration = z.output<typeof aiConfigurations.record>;

const itsFile = {
  path: '/ai-configurations/{id}/file',
  access: catalogueAccess.manage,
  params: byId('aiConfiguration'),
  output: aiConfigurations.record,
};

export const aiConfigurationEndpoints = {
  ...aiConfigurations.endpoints,
  attach: endpoint({
    summary: 'Attach a .txt file, in UTF-8, UTF-16 or Windows-1252',
    method: 'POST',
    ...itsFile,
    upload: { field: 'file', most: 1 },
  }),
  detach: endpoint({ summary: 'Remove the attached file', method: 'DELETE', ...itsFile }),
};
