import { z } from 'zod';
import { BASIC_ABILITIES, secretField, type ChannelContract } from '../../channels/connections/index.ts';
import { clearableText } from '../../infra/endpoint/index.ts';
import { because } from '../../infra/errors/index.ts';

const MB = 2 ** 20;

const DOCUMENTS = [
  'text/plain',
  'application/pdf',
  'application/msword',
  'application/vnd.ms-excel',
  'application/vnd.ms-powerpoint',
  'application/vnd.openxmlformats-officedocument.*',
];

const metaId = z
  .union([clearableText(64), z.int().transform(String)])
  .pipe(
    z
      .string()
      .trim()
      .refine((id) => /^[\w-]*$/.test(id), because('metaId')),
  )
  .optional();

/** Meta's official API: calls to its Graph going out, and its webhooks coming in through our API. */
export const cloudApiContract = {
  name: 'cloudApi' as const,
  abilities: {
    ...BASIC_ABILITIES,
    numbers: true,
    writesFirst: true,
    webhook: true,
    reactions: true,
    buttons: true,
    templates: true,
    replyWindowHours: 24,
    maxTextLength: 4096,
    maxCaptionLength: 1024,
    files: [
      { types: ['image/webp'], maxBytes: 500 * 1024 },
      { types: ['image/jpeg', 'image/png'], maxBytes: 5 * MB },
      { types: ['video/mp4', 'video/3gpp'], maxBytes: 16 * MB },
      { types: ['audio/aac', 'audio/amr', 'audio/mpeg', 'audio/mp4', 'audio/ogg'], maxBytes: 16 * MB },
      { types: DOCUMENTS, maxBytes: 100 * MB },
    ],
  },
  fields: {
    listed: { isOfficial: z.boolean().default(false) },
    shared: {},
    managed: {
      phoneNumberId: z.string(),
      businessAccountId: z.string(),
      hasApiKey: z.boolean(),
      hasAppSecret: z.boolean(),
      hasHeardMeta: z.boolean().describe('A rightly signed webhook has come for it.'),
    },
    draft: {
      isOfficial: z.boolean().optional().describe("Through Meta's Cloud API, in place of a linked phone."),
      phoneNumberId: metaId,
      businessAccountId: metaId,
      apiKey: secretField.describe("Meta's access token. Never shown; an empty one keeps what is stored."),
      appSecret: secretField,
    },
  },
} satisfies ChannelContract;
