import type { api } from '@balcao/contracts';
import {
  announcementService,
  findAnnouncementImage,
  listCurrentAnnouncements,
  setAnnouncementImage,
} from '@balcao/core';
import { sendFile } from '../../http/sendFile.ts';
import type { Handlers } from '../../invoke/handlers.ts';
import { oneFile, onlyFile, resourceHandlers, savingWithFiles } from '../resource.ts';

export const announcements: Handlers<typeof api.announcements> = {
  ...resourceHandlers(announcementService),
  ...savingWithFiles(announcementService, oneFile(setAnnouncementImage)),
  listCurrent: ({ actor }) => listCurrentAnnouncements(actor),
  attach: ({ actor, params, files }) => setAnnouncementImage(actor, params.id, onlyFile(files)),
  detach: ({ actor, params }) => setAnnouncementImage(actor, params.id, null),
  image: async ({ actor, params, response }) =>
    sendFile(response, await findAnnouncementImage(actor, params.id), {}),
};
