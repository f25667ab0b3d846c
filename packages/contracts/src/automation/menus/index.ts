import { z } from 'zod';
import {
  clearableText,
  endpoint,
  idOf,
  nullableIdOf,
  removeMedia,
  resource,
} from '../../infra/endpoint/index.ts';
import { because } from '../../infra/errors/index.ts';
import { knownVariables } from '../../infra/variables/index.ts';

export const QUEUE_OPTION_LIMITS = { count: 500, depth: 10 };

export const queueOptions = resource({
  name: 'queueOption',
  path: '/queue-options',
  listKey: null,
  read: 'queues.manage',
  manage: 'queues.manage',
  upload: { field: 'file', most: 1 },
  record: z
    .object({
      id: z.int(),
      queueId: z.int(),
      parentId: z.int().nullable(),
      option: z.string().describe('The number that the customer answers with.'),
      title: z.string(),
      message: z.string(),
      transferQueueId: z.int().nullable(),
      endsBot: z.boolean(),
      mediaName: z.string().nullable(),
    })
    .meta({ id: 'QueueOption' }),
  draft: z.object({
    queueId: idOf('queue'),
    parentId: nullableIdOf('queueOption').optional(),
    option: z
      .union([z.string().trim(), z.int().transform(String)])
      .refine((number) => /^[1-9]\d{0,2}$/.test(number), because('optionNumber'))
      .optional()
      .describe('Left out, the next free one.'),
    title: z.string().trim().min(1).max(100).superRefine(knownVariables),
    message: clearableText(4096).superRefine(knownVariables).optional(),
    transferQueueId: nullableIdOf('queue')
      .optional()
      .describe('After its message, the ticket goes to this queue.'),
    endsBot: z
      .boolean()
      .optional()
      .describe('After its message, the bot says no more, and offers no way back.'),
    removeMedia,
  }),
});
export type QueueOption = z.output<typeof queueOptions.record>;

export const queueOptionEndpoints = {
  ...queueOptions.endpoints,
  list: endpoint({
    ...queueOptions.endpoints.list,
    summary: "List a queue's options: all of them, or those under `parentId` (-1 for the top)",
    query: z.object({ queueId: idOf('queue'), parentId: z.coerce.number<number>().int().optional() }),
  }),
};
