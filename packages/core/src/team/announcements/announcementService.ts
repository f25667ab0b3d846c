import { announcements, api, can, CURRENT_ANNOUNCEMENTS, urlOf } from '@balcao/contracts';
import { defineResource } from '../../accounts/crud/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { sql } from '../../infra/database/index.ts';
import { StoredFile } from '../../infra/files/index.ts';
import { publish, room } from '../../infra/realtime/index.ts';
import { Announcement } from './Announcement.ts';

export const announcementService = defineResource({
  contract: announcements,
  model: Announcement,
  notFound: 'ERR_NO_ANNOUNCEMENT_FOUND',
  include: [StoredFile],
  searchIn: ['title'],
  order: sql`id DESC`,
  listedFor: (actor) => (can(actor, 'platform.manage') ? sql`true` : sql`status`),

  views({ id, title, text, priority, status, createdAt, file }) {
    // Browsers keep a file for good, so another image needs another address.
    const mediaPath = file && urlOf(api.announcements.image, { params: { id }, query: { version: file.id } });
    const record = { id, title, text, priority, status, createdAt, mediaPath, mediaName: file?.name ?? null };
    return [{ rooms: [status ? room.everyone : room.supers], record }];
  },

  async save(_actor, announcement, changes) {
    if (announcement.status && changes.status === false) {
      const readers = { companyId: null, rooms: [room.everyone], except: [room.supers] };
      publish('announcement', readers, { action: 'delete', announcementId: announcement.id });
    }
    await announcement.set(changes).save();
  },

  remove: (_actor, announcement) => announcement.destroy(),
});

export async function listCurrentAnnouncements(actor: UserActor) {
  const newest = await Announcement.findAll({
    where: { status: true },
    include: [StoredFile],
    order: [['id', 'DESC']],
    limit: CURRENT_ANNOUNCEMENTS,
  });
  return newest
    .toSorted((a, b) => a.priority - b.priority)
    .map((announcement) => announcementService.present(actor, announcement));
}
