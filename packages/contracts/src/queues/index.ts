import { z } from 'zod';
import { formName, instant, resource } from '../endpoint/index.ts';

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

export const queues = resource({
  name: 'queue',
  path: '/queue',
  listKey: null,
  read: 'directory:read',
  manage: 'queues:manage',
  record: z
    .object({
      ...queueLabel.shape,
      orderQueue: z.int().nullable(),
      greetingMessage: z.string(),
      createdAt: instant,
      updatedAt: instant,
    })
    .meta({ id: 'Queue' }),
  draft: z.object({
    name: formName,
    color,
    orderQueue: z
      .union([z.number(), z.null(), z.string().transform((text) => (text.trim() ? Number(text) : null))])
      .pipe(z.int().min(0).max(9999).nullable())
      .optional(),
    greetingMessage: z.string().max(4096).optional(),
  }),
});

export type Queue = z.output<typeof queues.record>;
export type QueueDraft = z.output<typeof queues.draft>;
