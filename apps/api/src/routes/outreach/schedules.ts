import type { api } from '@balcao/contracts';
import {
  createSchedule,
  listSchedules,
  removeSchedule,
  retrySchedule,
  showSchedule,
  updateSchedule,
} from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';
import { deleted, onlyFile } from '../resource.ts';

export const schedules: Handlers<typeof api.schedules> = {
  list: ({ actor, query }) => listSchedules(actor, query),
  show: ({ actor, params }) => showSchedule(actor, params.id),
  create: ({ actor, body, files }) => createSchedule(actor, body, files[0]),
  update: ({ actor, params, body, files }) => updateSchedule(actor, params.id, body, files[0]),
  remove: ({ actor, params, language }) => removeSchedule(actor, params.id).then(() => deleted(language)),
  attach: ({ actor, params, files }) => updateSchedule(actor, params.id, {}, onlyFile(files)),
  detach: ({ actor, params }) => updateSchedule(actor, params.id, { removeMedia: true }),
  retry: ({ actor, params }) => retrySchedule(actor, params.id),
};
