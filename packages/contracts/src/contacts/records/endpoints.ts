import { z } from 'zod';
import { byId, endpoint, idOf, listQuery, resource } from '../../infra/endpoint/index.ts';
import { contact, contactDraft, extraField, fullContact, listedContact, shownContact } from './contact.ts';

export const contacts = resource({
  name: 'contact',
  path: '/contacts',
  listKey: 'contacts',
  read: 'contacts.read',
  manage: 'contacts.manage',
  record: contact,
  draft: contactDraft,
});

const day = z.iso.date().optional();

const contactQuery = listQuery.extend({
  date: day.describe("Created on this day, in the company's time zone."),
  dateStart: day.describe('Created on this day or later.'),
  dateEnd: day.describe('Created on this day or earlier.'),
});
export type ContactQuery = z.output<typeof contactQuery>;

const { list, show, create, update, remove } = contacts.endpoints;

export const contactEndpoints = {
  list: endpoint({
    ...list,
    summary: 'List contacts by name, 30 to a page',
    query: contactQuery,
    output: list.output.extend({ contacts: z.array(listedContact) }),
  }),
  listAll: endpoint({
    ...list,
    summary: 'List contacts by name as a bare array, 5,000 to a page',
    path: '/contacts/list',
    output: z.array(listedContact),
  }),
  show: endpoint({ ...show, output: shownContact }),
  create: endpoint({ ...create, output: fullContact }),
  update: endpoint({
    ...update,
    body: z
      .object({ name: z.string(), number: z.string(), email: z.string(), extraInfo: z.array(extraField) })
      .partial()
      .describe('A field that changes must follow the rules of a new contact.'),
    output: fullContact,
  }),
  listDuplicates: endpoint({
    summary: 'Suggest pairs of contacts that share an e-mail or a full name',
    method: 'GET',
    path: '/contacts/duplicates',
    access: 'contacts.manage',
    output: z.array(z.object({ kept: contact, absorbed: contact })),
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
