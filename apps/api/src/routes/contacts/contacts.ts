import { asksForChanges, type api } from '@balcao/contracts';
import {
  addConsent,
  changeManyContacts,
  contactFieldService,
  countContacts,
  createContact,
  hasHiddenTickets,
  listChangedContacts,
  listContactEvents,
  listContacts,
  listDuplicates,
  listManyContacts,
  mergeByHand,
  removeContact,
  showContact,
  updateContact,
  upsertContact,
} from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';
import { deleted, resourceHandlers } from '../resource.ts';

export const contacts: Handlers<typeof api.contacts> = {
  list: ({ actor, query }) => (asksForChanges(query) ? listChangedContacts : listContacts)(actor, query),
  count: ({ actor, query }) => countContacts(actor, query),
  changeMany: ({ actor, body }) => changeManyContacts(actor, body),
  listAll: ({ actor, query }) => listManyContacts(actor, query),
  show: async ({ actor, params: { id } }) =>
    Object.assign(await showContact(actor, id), { hasHiddenTickets: await hasHiddenTickets(actor, id) }),
  create: ({ actor, body }) => createContact(actor, body),
  upsert: ({ actor, body }) => upsertContact(actor, body),
  update: ({ actor, params, body }) => updateContact(actor, params.id, body),
  listDuplicates: ({ actor }) => listDuplicates(actor),
  merge: ({ actor, params, body, language }) => mergeByHand(actor, { keptId: params.id, ...body }, language),
  remove: ({ actor, params, language }) => removeContact(actor, params.id).then(() => deleted(language)),
};

export const contactFields: Handlers<typeof api.contactFields> = resourceHandlers(contactFieldService);

export const contactTimeline: Handlers<typeof api.contactTimeline> = {
  list: ({ actor, params, query }) => listContactEvents(actor, params.id, query),
  addConsent: ({ actor, params, body }) => addConsent(actor, params.id, body),
};
