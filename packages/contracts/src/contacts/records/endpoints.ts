import { z } from 'zod';
import {
  byId,
  changePage,
  changeQuery,
  endpoint,
  idOf,
  pageNumber,
  queryFlag,
  resource,
} from '../../infra/endpoint/index.ts';
import {
  contact,
  contactDraft,
  contactSettings,
  contactUpsert,
  contactWithAccounts,
  detailedContact,
  extraField,
  fullContact,
  listedContact,
  newContact,
  shownContact,
} from './contact.ts';
import { bulkRequest, contactCriteria } from './criteria.ts';

export const contacts = resource({
  name: 'contact',
  path: '/contacts',
  listKey: 'contacts',
  read: 'contacts.read',
  manage: 'contacts.manage',
  record: contact,
  draft: contactDraft,
});

const contactQuery = contactCriteria.extend({
  pageNumber,
  sort: z.string().max(50).default('name').describe("`name`, `createdAt`, or a field's key."),
  isDescending: queryFlag.default(false),
});
export type ContactQuery = z.output<typeof contactQuery>;

const { list, show, create, update, remove } = contacts.endpoints;

export const contactEndpoints = {
  list: endpoint({
    ...list,
    summary: 'List contacts, 30 to a page',
    query: contactQuery.extend({
      ...changeQuery.shape,
      isCounted: queryFlag
        .default(true)
        .describe('If not, it is quicker, and `count` stops at the end of this page.'),
    }),
    output: list.output.extend({ contacts: z.array(detailedContact), ...changePage.shape }),
  }),
  count: endpoint({
    ...list,
    summary: 'Count contacts',
    path: '/contacts/count',
    query: contactCriteria,
    output: z.object({ count: z.int() }),
  }),
  listAll: endpoint({
    ...list,
    summary: 'List contacts as a bare array, 5,000 to a page',
    path: '/contacts/list',
    query: contactQuery,
    output: z.array(listedContact),
  }),
  show: endpoint({ ...show, output: shownContact }),
  create: endpoint({ ...create, runsOutsideTransaction: true, body: newContact, output: fullContact }),
  upsert: endpoint({
    summary:
      'Change the contact that has this external id, number or e-mail, or create it. WhatsApp is not asked',
    method: 'POST',
    path: '/contacts/upsert',
    access: 'contacts.manage',
    matchesContact: true,
    body: contactUpsert,
    output: detailedContact.omit({ accounts: true }).extend({ isNew: z.boolean() }),
  }),
  update: endpoint({
    ...update,
    body: z
      .object({
        name: z.string(),
        number: z.string(),
        email: z.string(),
        extraInfo: z.array(extraField),
        otherInfo: z.array(extraField),
      })
      .partial()
      .extend(contactSettings.shape)
      .describe('A field that changes must follow the rules of a new contact.'),
    output: fullContact,
  }),
  changeMany: endpoint({
    summary: 'Change or delete many contacts. Deleting passes over one with a ticket that you may not see',
    method: 'POST',
    path: '/contacts/bulk',
    access: 'contacts.manage',
    audit: 'change',
    body: bulkRequest,
    output: z.object({
      count: z.int(),
      isDone: z.boolean().describe('If not, it goes on in the background.'),
    }),
  }),
  listDuplicates: endpoint({
    summary: 'Suggest pairs of contacts that share an e-mail or a full name',
    method: 'GET',
    path: '/contacts/duplicates',
    access: 'contacts.manage',
    output: z.array(z.object({ kept: contactWithAccounts, absorbed: contactWithAccounts })),
  }),
  merge: endpoint({
    summary: 'Merge another contact into this one. The caller must see all tickets of both',
    method: 'POST',
    path: '/contacts/{id}/merge',
    access: 'contacts.manage',
    params: byId('contact'),
    body: z.object({ absorbedId: idOf('contact') }),
    output: fullContact,
  }),
  remove: endpoint({ ...remove, summary: 'Delete a contact, with its tickets', access: 'contacts.delete' }),
};
