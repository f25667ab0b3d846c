import { z } from 'zod';
import { botText, responderDraft, responderRecord } from '../../accounts/queues/index.ts';
import { clearableInteger, nullableIdOf } from '../../infra/endpoint/index.ts';

/** Forms leave these empty for 0. */
const amount = (most: number) => clearableInteger(0, most).transform((value) => value ?? 0);
const A_YEAR = 525_600;

/** What a connection says and does by itself. */
export const connectionBot = {
  record: z.object({
    complationMessage: z.string().describe('Sent when a ticket is resolved.'),
    outOfHoursMessage: z.string(),
    ratingMessage: z.string(),
    expiresInactiveMessage: z.string(),
    expiresTicket: z
      .int()
      .describe('Minutes that an open ticket waits for the customer before it closes. 0 is off.'),
    maxUseBotQueues: z.int().describe('How many times a menu is sent with no valid answer. 0 is no limit.'),
    timeUseBotQueues: z.int().describe('The least minutes between a menu and its repetition.'),
    timeToTransfer: z
      .int()
      .describe('Minutes until a ticket with no queue goes to `transferQueueId`. 0 is off.'),
    transferQueueId: z.int().nullable(),
    ...responderRecord,
  }),
  draft: z
    .object({
      complationMessage: botText,
      outOfHoursMessage: botText,
      ratingMessage: botText,
      expiresInactiveMessage: botText,
      expiresTicket: amount(A_YEAR),
      maxUseBotQueues: amount(100),
      timeUseBotQueues: amount(A_YEAR),
      timeToTransfer: amount(A_YEAR),
      transferQueueId: nullableIdOf('queue'),
      ...responderDraft,
    })
    .partial(),
};
