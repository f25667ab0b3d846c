import { z } from 'zod';
import {
  clearableInteger,
  clearableText,
  formName,
  instant,
  nullableIdOf,
  removeMedia,
  resource,
} from '../../infra/endpoint/index.ts';
import { knownVariables } from '../../infra/variables/index.ts';
import { queueAssignment, queueBot } from './automation.ts';

export * from './automation.ts';

export const queueLabel = z
  .object({ id: z.int(), name: z.string(), color: z.string() })
  .meta({ id: 'QueueLabel' });
export type QueueLabel = z.output<typeof queueLabel>;

/** Hexadecimal, or a CSS colour name. Never anything that could leave a style attribute. */
export const color = z
  .string()
  .trim()
  .min(3)
  .max(9)
  .regex(/^(#[\da-f]{3,8}|[a-z]+)$/i)
  .meta({ examples: ['#3f8f6b'] });

const targetMinutes = clearableInteger(1, 43_200).optional();

export const queues = resource({
  name: 'queue',
  path: '/queue',
  listKey: null,
  read: 'directory.read',
  manage: 'queues.manage',
  upload: { field: 'file', most: 1 },
  record: z
    .object({
      ...queueLabel.shape,
      orderQueue: z.int().nullable(),
      storeId: z.int().nullable(),
      replyTarget: z.int().nullable().describe('Minutes of opening hours for the first reply.'),
      nextReplyTarget: z.int().nullable().describe('The same for each later reply.'),
      resolutionTarget: z.int().nullable().describe('The same for resolving the ticket.'),
      reassignsWhenLate: z.boolean().describe('A missed reply target gives the ticket to another agent.'),
      greetingMessage: z.string(),
      mediaName: z.string().nullable().describe('Of the file that goes before the greeting.'),
      ...queueBot.record.shape,
      ...queueAssignment.record.shape,
      createdAt: instant,
      updatedAt: instant,
    })
    .meta({ id: 'Queue' }),
  draft: z.object({
    name: formName,
    color,
    orderQueue: clearableInteger(0, 9999).optional(),
    storeId: nullableIdOf('store').optional(),
    replyTarget: targetMinutes,
    nextReplyTarget: targetMinutes,
    resolutionTarget: targetMinutes,
    reassignsWhenLate: z.boolean().optional(),
    greetingMessage: clearableText(4096).superRefine(knownVariables).optional(),
    removeMedia,
    ...queueBot.draft.shape,
    ...queueAssignment.draft.shape,
  }),
});

export type Queue = z.output<typeof queues.record>;

export const queueEndpoints = queues.endpoints;
