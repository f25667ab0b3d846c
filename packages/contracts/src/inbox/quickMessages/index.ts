import { z } from 'zod';
import { byId, clearableText, endpoint, removeMedia, resource } from '../../infra/endpoint/index.ts';
import { knownVariables } from '../../infra/variables/index.ts';

export const quickMessages = resource({
  name: 'quickMessage',
  path: '/quick-messages',
  listKey: 'records',
  read: 'directory.read',
  manage: 'quickMessages.manage',
  upload: { field: 'file', most: 1 },
  record: z
    .object({
      id: z.int(),
      shortcode: z.string(),
      message: z.string(),
      geral: z.boolean().describe('Shared with the whole company. Otherwise only its author has it.'),
      status: z.boolean().describe('Offered in the composer.'),
      userId: z.int().nullable(),
      isMedia: z.boolean(),
      mediaPath: z.string().nullable().describe("The attachment's address."),
      mediaName: z.string().nullable(),
    })
    .meta({ id: 'QuickMessage' }),
  draft: z.object({
    shortcode: z
      .string()
      .transform((text) => text.trim().replace(/^\/+/, ''))
      .pipe(z.string().min(1).max(50)),
    message: clearableText(10_000).superRefine(knownVariables).optional(),
    geral: z.boolean().optional(),
    removeMedia,
    status: z.boolean().optional(),
  }),
});

const attachment = {
  path: '/quick-messages/{id}/media-upload',
  access: 'quickMessages.manage',
  params: byId('quickMessage'),
  output: quickMessages.record,
} as const;

export const quickMessageEndpoints = {
  ...quickMessages.endpoints,
  listAll: endpoint({
    summary: 'List the quick messages that the composer offers you',
    method: 'GET',
    path: '/quick-messages/list',
    access: 'directory.read',
    output: z.array(quickMessages.record),
  }),
  attach: endpoint({
    summary: 'Attach a file to a quick message',
    method: 'POST',
    ...attachment,
    upload: { field: 'file', most: 1 },
  }),
  detach: endpoint({ summary: "Remove a quick message's file", method: 'DELETE', ...attachment }),
};

export type QuickMessage = z.output<typeof quickMessages.record>;
