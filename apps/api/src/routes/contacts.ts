import type { api } from '@balcao/contracts';
import {
  createContact,
  listContacts,
  listManyContacts,
  removeContact,
  showContact,
  updateContact,
} from '@balcao/core';
import type { Handlers } from '../http/handlers.ts';
import { deleted } from './resource.ts';

export const contacts: Handlers<typeof api.contacts> = {
  list: ({ actor, query }) => listContacts(actor, query),
  listAll: ({ actor, query }) => listManyContacts(actor, query),
  show: ({ actor, params }) => showContact(actor, params.id),
  create: ({ actor, body }) => createContact(actor, body),
  update: ({ actor, params, body }) => updateContact(actor, params.id, body),
  remove: ({ actor, params, request }) => removeContact(actor, params.id).then(() => deleted(request)),
};
