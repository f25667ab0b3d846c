import type { api } from '@balcao/contracts';
import { addNote, listColleagues, listNotes, readTimeline, removeNote } from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';
import { deleted } from '../resource.ts';

export const timeline: Handlers<typeof api.timeline> = {
  list: ({ actor, params }) => readTimeline(actor, params.id),
  listNotes: ({ actor, query }) => listNotes(actor, query),
  addNote: ({ actor, body }) => addNote(actor, body.ticketId, body.note),
  listColleagues: ({ actor, params }) => listColleagues(actor, params.id),
  removeNote: ({ actor, params, language }) => removeNote(actor, params.id).then(() => deleted(language)),
};
