import { z } from 'zod';
import {
  byId,
  clearableInteger,
  download,
  endpoint,
  instant,
  removeMedia,
  resource,
} from '../../infra/endpoint/index.ts';

export const CURRENT_ANNOUNCEMENTS = 50;

export const announcements = resource({
  name: 'announcement',
  path: '/announcements',
  listKey: 'records',
  isPlatformWide: true,
  read: 'account.use',
  manage: 'platform.manage',
  upload: { field: 'file', most: 1 },
  record: z
    .object({
      id: z.int(),
      title: z.string(),
      text: z.string(),
      priority: z.int().describe('1 is high, 2 medium and 3 low.'),
      status: z.boolean().describe('Active. Only supers read the others.'),
      mediaPath: z.string().nullable().describe("The image's address."),
      mediaName: z.string().nullable(),
      createdAt: instant,
    })
    .meta({ id: 'Announcement' }),
  draft: z.object({
    title: z.string().trim().min(1).max(120),
    text: z.string().trim().min(1).max(5000),
    priority: clearableInteger(1, 3)
      .transform((priority) => priority ?? 3)
      .optional(),
    status: z.boolean().optional(),
    removeMedia,
  }),
});
export type Announcement = z.output<typeof announcements.record>;

const attachment = {
  path: '/announcements/{id}/media-upload',
  access: 'platform.manage',
  params: byId('announcement'),
  output: announcements.record,
} as const;

export const announcementEndpoints = {
  ...announcements.endpoints,
  listCurrent: endpoint({
    summary: `List the newest ${CURRENT_ANNOUNCEMENTS} active announcements, by priority`,
    method: 'GET',
    path: '/announcements/list',
    access: 'account.use',
    output: z.array(announcements.record),
  }),
  attach: endpoint({
    summary: 'Give an announcement a PNG or JPEG image',
    method: 'POST',
    ...attachment,
    upload: { field: 'file', most: 1 },
  }),
  detach: endpoint({ summary: "Remove an announcement's image", method: 'DELETE', ...attachment }),
  image: endpoint({
    summary: "Read an announcement's image",
    method: 'GET',
    path: '/announcements/{id}/image',
    access: 'account.use',
    orCookie: true,
    audit: false,
    params: byId('announcement'),
    output: download,
  }),
};
