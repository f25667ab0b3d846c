import type { api } from '@balcao/contracts';
import {
  announcementService,
  findAnnouncementImage,
  helpService,
  listCurrentAnnouncements,
  listHelps,
  listPlans,
  listPublicPlans,
  planService,
  readSignUpState,
  setAnnouncementImage,
  setSignUpState,
  signUp as register,
} from '@balcao/core';
import type { Handlers } from '../http/handlers.ts';
import { sendFile } from '../http/sendFile.ts';
import { onlyFile } from '../http/uploads.ts';
import { resourceHandlers } from './resource.ts';

export const announcements: Handlers<typeof api.announcements> = {
  ...resourceHandlers(announcementService),
  listCurrent: ({ actor }) => listCurrentAnnouncements(actor),
  attach: ({ actor, params, files }) => setAnnouncementImage(actor, params.id, onlyFile(files)),
  detach: ({ actor, params }) => setAnnouncementImage(actor, params.id, null),
  image: async ({ actor, params, response }) =>
    sendFile(response, await findAnnouncementImage(actor, params.id), {}),
};

export const helps: Handlers<typeof api.helps> = {
  ...resourceHandlers(helpService),
  listAll: ({ query }) => listHelps(query),
};

export const plans: Handlers<typeof api.plans> = {
  ...resourceHandlers(planService),
  listAll: ({ query }) => listPlans(query),
  listPublic: ({ query }) => listPublicPlans(query),
};

export const signUp: Handlers<typeof api.signUp> = {
  register: ({ body }) => register(body),
  state: readSignUpState,
  setState: ({ body }) => setSignUpState(body),
};
