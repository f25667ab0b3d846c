import { z } from 'zod';
import { color } from '../../accounts/queues/index.ts';
import { endpoint, resource } from '../../infra/endpoint/index.ts';
import { because } from '../../infra/errors/index.ts';

export const tagLabel = z
  .object({
    id: z.int(),
    name: z.string(),
    color: z.string(),
    kanban: z.literal([0, 1]).describe('1: a lane of the kanban.'),
  })
  .meta({ id: 'TagLabel' });
export type TagLabel = z.output<typeof tagLabel>;

export const tags = resource({
  name: 'tag',
  path: '/tags',
  listKey: 'tags',
  read: 'directory.read',
  manage: 'tags.manage',
  record: tagLabel.extend({ ticketsCount: z.int(), userId: z.int().nullable() }).meta({ id: 'Tag' }),
  draft: z.object({
    name: z
      .string()
      .trim()
      .min(1)
      .max(50)
      .refine((text) => text.length >= 3, because('shortMessage')),
    color: z
      .union([color, z.literal('')])
      .optional()
      .describe('One is chosen when there is none.'),
    kanban: z.union([z.literal([0, 1]), z.boolean().transform((isLane) => (isLane ? 1 : 0))]).optional(),
  }),
});

export const tagEndpoints = {
  ...tags.endpoints,
  remove: endpoint({ ...tags.endpoints.remove, audit: 'change' }),
  listAll: endpoint({
    summary: 'List every tag, unpaged',
    method: 'GET',
    path: '/tags/list',
    access: 'directory.read',
    output: z.array(tagLabel),
  }),
};
