import { z } from 'zod';
import { connectionBot } from '../bots/index.ts';
import { byId, clearableText, endpoint, formName, idsOf, instant, resource } from '../endpoint/index.ts';
import { because } from '../errors/index.ts';
import { queueLabel } from '../queues/index.ts';

export const connectionStatuses = [
  'OPENING',
  'qrcode',
  'PAIRING',
  'CONNECTED',
  'TIMEOUT',
  'DISCONNECTED',
] as const;
export type ConnectionStatus = (typeof connectionStatuses)[number];

/** Why a connection is `TIMEOUT` (it keeps trying) or `DISCONNECTED` (it waits for a person). */
export const downReasons = [
  'unreachable',
  'refused',
  'replaced',
  'unlinked',
  'qrExpired',
  'signedOut',
  'imported',
  // What the check of an official connection found.
  'incomplete',
  'badToken',
  'badAppSecret',
  'noPermission',
  'badNumberId',
  'badAccountId',
  'otherAccount',
  'unregistered',
  'restricted',
] as const;
export type DownReason = (typeof downReasons)[number];

/** What every colleague may read. */
export const connectionAsListed = z.object({
  id: z.int(),
  name: z.string(),
  status: z.enum(connectionStatuses),
  downReason: z.enum(downReasons).nullable(),
  isDefault: z.boolean(),
  isOfficial: z.boolean(),
  dailyLimit: z.int().nullable().describe('How many customers Meta lets templates reach in 24 hours.'),
  queues: z.array(queueLabel),
  updatedAt: instant,
});

/** What those who manage the connection may read. */
const managed = z.object({
  number: z.string().nullable(),
  qrcode: z.string(),
  greetingMessage: z.string(),
  ...connectionBot.record.shape,
  provider: z.string(),
  phoneNumberId: z.string(),
  businessAccountId: z.string(),
  hasApiKey: z.boolean(),
  hasAppSecret: z.boolean(),
  hasHeardMeta: z.boolean().describe('A rightly signed webhook has come for it.'),
});

const metaId = z
  .union([clearableText(64), z.int().transform(String)])
  .pipe(
    z
      .string()
      .trim()
      .refine((id) => /^[\w-]*$/.test(id), because('metaId')),
  )
  .optional();

const secret = clearableText(1024)
  .pipe(
    z
      .string()
      .trim()
      .refine((text) => /^[!-~]*$/.test(text), because('token')),
  )
  .optional();

export const connectionAsManaged = connectionAsListed.extend(managed.shape);

export const connections = resource({
  name: 'whatsapp',
  path: '/whatsapp',
  listKey: null,
  read: 'directory:read',
  manage: 'connections:manage',
  record: connectionAsListed
    .extend({
      ...managed.partial().shape,
      token: z.string().optional().describe('Sent to admins only.'),
      formerTokenUntil: instant
        .nullable()
        .optional()
        .describe('Until when the token before a rotation still works.'),
    })
    .meta({ id: 'Connection' }),
  draft: z.object({
    name: formName,
    isDefault: z.boolean().optional(),
    greetingMessage: clearableText(4096).optional(),
    provider: z.string().trim().min(1).max(50).optional().describe('`beta` by default. It is only kept.'),
    ...connectionBot.draft.shape,
    isOfficial: z.boolean().optional().describe("Through Meta's Cloud API, in place of a linked phone."),
    phoneNumberId: metaId,
    businessAccountId: metaId,
    apiKey: secret.describe("Meta's access token. Never shown; an empty one keeps what is stored."),
    appSecret: secret.describe('Never shown; an empty one keeps what is stored.'),
    queueIds: idsOf('queue').optional(),
    token: z
      .string()
      .trim()
      .max(512)
      .refine((token) => /^[!-~]*$/.test(token), because('token'))
      .optional()
      .describe('Opens `POST /messages/send`. An empty one opens nothing.'),
  }),
});

const sessionCall = {
  path: '/whatsappsession/{id}',
  access: 'connections:manage',
  params: byId('whatsapp'),
  output: connections.record,
} as const;

export const connectionEndpoints = {
  ...connections.endpoints,
  rotateToken: endpoint({
    summary: 'Make a new token, and let the present one work a while longer',
    method: 'POST',
    path: '/whatsapp/{id}/token',
    access: 'connections:administer',
    params: byId('whatsapp'),
    body: z.object({ graceHours: z.int().min(0).max(168).default(24) }),
    output: connections.record,
  }),
  retry: endpoint({
    summary: 'Connect again, keeping the pairing. An official connection is checked',
    method: 'POST',
    ...sessionCall,
  }),
  newQrCode: endpoint({ summary: 'Drop the pairing and show a new QR code', method: 'PUT', ...sessionCall }),
  disconnect: endpoint({ summary: 'Unlink the number', method: 'DELETE', ...sessionCall }),
};

export const connectionSessionEvent = z.object({ action: z.literal('update'), session: connections.record });

export type Connection = z.output<typeof connections.record>;
export type ConnectionDraft = z.output<typeof connections.draft>;
