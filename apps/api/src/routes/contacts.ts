import type { api } from '@balcao/contracts';
import {
  createContact,
  listContacts,
  listDuplicates,
  listManyContacts,
  mergeByHand,
  removeContact,
  showContact,
  updateContact,
} from '@balcao/core';
import { languageOf } from '../http/answerError.ts';
import type { Handlers } from '../http/handlers.ts';
import { deleted } from './resource.ts';

export const contacts: Handlers<typeof api.contacts> = {
  list: ({ actor, query }) => listContacts(actor, query),
  listAll: ({ actor, query }) => listManyContacts(actor, query),
  show: ({ actor, params }) => showContact(actor, params.id),
  create: ({ actor, body }) => createContact(actor, body),
  update: ({ actor, params, body }) => updateContact(actor, params.id, body),
  listDuplicates: ({ actor }) => listDuplicates(actor),
  merge: ({ actor, params, body, request }) =>
    mergeByHand(actor, { keptId: params.id, ...body }, languageOf(request)),
  remove: ({ actor, params, request }) => removeContact(actor, params.id).then(() => deleted(request)),
};
