import { z } from 'zod';
import { instant } from '../../infra/endpoint/index.ts';
import type { FilterFields } from '../../infra/filters/index.ts';

/** What the conversations behind a figure can be narrowed by. */
export const conversationFields = {
  user: { type: 'reference', kind: 'user' },
  queue: { type: 'reference', kind: 'queue' },
  store: { type: 'reference', kind: 'store' },
  connection: { type: 'reference', kind: 'whatsapp' },
  startedAt: { type: 'date' },
  hour: { type: 'number' },
  weekday: { type: 'number' },
  firstReplyMinutes: { type: 'number' },
  withinTarget: { type: 'flag' },
  rating: { type: 'number' },
  reason: { type: 'text' },
} as const satisfies FilterFields;

const seconds = z.int().nullable();

export const conversation = z
  .object({
    id: z.int(),
    ticket: z
      .object({ uuid: z.string(), protocol: z.string(), contactName: z.string() })
      .nullable()
      .describe('Null for one that was deleted, or that you may not see. It still counts.'),
    userName: z.string(),
    queueName: z.string(),
    storeName: z.string(),
    connectionName: z.string(),
    startedAt: instant,
    closedAt: instant.nullable(),
    waitSeconds: seconds,
    replySeconds: seconds,
    supportSeconds: seconds,
    isWithinTarget: z.boolean().nullable(),
    rating: z.int().nullable(),
    reason: z.string(),
  })
  .meta({ id: 'Conversation' });
export type ReportedConversation = z.output<typeof conversation>;
