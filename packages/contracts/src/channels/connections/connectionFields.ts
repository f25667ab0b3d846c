import { z } from 'zod';
import { queueLabel } from '../../accounts/queues/index.ts';
import { clearableText, formName, idsOf, instant, nullableIdOf } from '../../infra/endpoint/index.ts';
import { because } from '../../infra/errors/index.ts';
import { knownVariables } from '../../infra/variables/index.ts';
import { abilities } from './abilities.ts';
import { connectionBot } from './automation.ts';
import type { ConnectionFields } from './channelContract.ts';
import { connectionStatuses, downReasons } from './status.ts';

/** A channel's token or key, in a draft. */
export const secretField = clearableText(1024)
  .pipe(
    z
      .string()
      .trim()
      .refine((text) => /^[!-~]*$/.test(text), because('token')),
  )
  .optional()
  .describe('Never shown; an empty one keeps what is stored.');

/** What a connection has, whatever its channel. */
export const commonConnectionFields = {
  listed: {
    id: z.int(),
    name: z.string(),
    abilities,
    status: z.enum(connectionStatuses),
    downReason: z.enum(downReasons).nullable(),
    suspendedUntil: instant.nullable().describe('The end of a temporary ban.'),
    accountName: z.string().nullable().describe('Where it has no number: its user name, page or address.'),
    isDefault: z.boolean(),
    dailyLimit: z.int().nullable().describe('How many customers Meta lets templates reach in 24 hours.'),
    queues: z.array(queueLabel),
    storeId: z.int().nullable(),
    updatedAt: instant,
  },
  shared: {
    number: z.string().nullable(),
    qrcode: z.string().describe('One that any number may scan goes only to those who manage the connection.'),
  },
  managed: { greetingMessage: z.string(), ...connectionBot.record.shape, provider: z.string() },
  draft: {
    name: formName,
    isDefault: z.boolean().optional(),
    greetingMessage: clearableText(4096).superRefine(knownVariables).optional(),
    provider: z.string().trim().min(1).max(50).optional().describe('`beta` by default. It is only kept.'),
    ...connectionBot.draft.shape,
    queueIds: idsOf('queue').optional(),
    storeId: nullableIdOf('store').optional(),
    token: z
      .string()
      .trim()
      .max(512)
      .refine((token) => /^[!-~]*$/.test(token), because('token'))
      .optional()
      .describe('Opens `POST /messages/send`. An empty one opens nothing.'),
  },
} satisfies ConnectionFields;
