import { z } from 'zod';
import { clearableText, endpoint, longListQuery, resource } from '../../infra/endpoint/index.ts';
import { because } from '../../infra/errors/index.ts';
import { readVideoCode } from './videoCode.ts';

export * from './videoCode.ts';

export const helps = resource({
  name: 'help',
  path: '/helps',
  listKey: 'records',
  isPlatformWide: true,
  read: 'account.use',
  manage: 'platform.manage',
  record: z
    .object({
      id: z.int(),
      title: z.string(),
      description: z.string(),
      video: z.string().describe('The code of a YouTube video, or empty.'),
    })
    .meta({ id: 'Help' }),
  draft: z.object({
    title: z.string().trim().min(1).max(120),
    description: clearableText(2000).optional(),
    video: clearableText(500)
      .transform((written) => written.trim())
      .refine((written) => !written || readVideoCode(written), because('video'))
      .transform((written) => readVideoCode(written) ?? '')
      .optional()
      .describe("A YouTube video's code, or a link to it."),
  }),
});
export type Help = z.output<typeof helps.record>;

export const helpEndpoints = {
  ...helps.endpoints,
  listAll: endpoint({
    summary: 'List every help, in long pages',
    method: 'GET',
    path: '/helps/list',
    access: 'account.use',
    query: longListQuery,
    output: z.array(helps.record),
  }),
};
