import { z } from 'zod';
import {
  companyTime,
  endpoint,
  idOf,
  instant,
  listQuery,
  nullableIdOf,
  queryFlag,
  resource,
} from '../../infra/endpoint/index.ts';

const person = z.object({ id: z.int(), name: z.string() });

export const tasks = resource({
  name: 'task',
  path: '/tasks',
  listKey: 'tasks',
  read: 'tasks.manage',
  manage: 'tasks.manage',
  record: z
    .object({
      id: z.int(),
      title: z.string(),
      dueAt: instant.nullable(),
      isDone: z.boolean(),
      userId: z.int(),
      user: person,
      author: person.nullable(),
      contactId: z.int().nullable(),
      contact: person.extend({ number: z.string() }).nullable(),
      createdAt: instant,
      updatedAt: instant,
    })
    .meta({ id: 'Task' }),
  draft: z.object({
    title: z.string().trim().min(1).max(10_000),
    dueAt: companyTime.nullable().optional().describe('When its owner is reminded.'),
    isDone: z.boolean().optional(),
    userId: idOf('user').optional().describe('Its owner. The caller by default.'),
    contactId: nullableIdOf('contact').optional().describe('With a contact, colleagues see it too.'),
    clientId: z
      .string()
      .max(100)
      .optional()
      .describe('A repeated create with the same one makes nothing more.'),
  }),
});
export type Task = z.output<typeof tasks.record>;
export type TaskDraft = z.output<typeof tasks.draft>;

const taskQuery = listQuery.extend({
  isDone: queryFlag.default(false),
  whose: z
    .enum(['mine', 'given'])
    .default('mine')
    .describe('`given` lists those that you gave to colleagues.'),
  contactId: idOf('contact').optional().describe("Everyone's tasks about this contact, in place of `whose`."),
});
export type TaskQuery = z.output<typeof taskQuery>;

export const taskEndpoints = {
  ...tasks.endpoints,
  list: endpoint({ ...tasks.endpoints.list, summary: 'List tasks, the soonest first', query: taskQuery }),
};
