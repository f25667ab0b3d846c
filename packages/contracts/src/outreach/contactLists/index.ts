import { z } from 'zod';
import { LONGEST_VALUE } from '../../contacts/fields/index.ts';
import { importChoices, importReport } from '../../contacts/imports/index.ts';
import { contactDraft } from '../../contacts/records/index.ts';
import { byId, download, endpoint, formName, idOf, listQuery, resource } from '../../infra/endpoint/index.ts';
import { languages } from '../../infra/language/index.ts';

const guards = { access: 'campaigns.manage', planFlag: 'useCampaigns' } as const;
const resourceGuards = { read: guards.access, manage: guards.access, planFlag: guards.planFlag };

export const contactLists = resource({
  name: 'contactList',
  path: '/contact-lists',
  listKey: 'records',
  ...resourceGuards,
  record: z
    .object({
      id: z.int(),
      name: z.string(),
      columns: z
        .array(z.object({ key: z.string(), label: z.string() }))
        .describe('What its imports had beside name, number and e-mail.'),
      contactsCount: z.int(),
      validCount: z.int().describe('Those known to be on WhatsApp.'),
      uncheckedCount: z.int().describe('Those that WhatsApp has not been asked about yet.'),
    })
    .meta({ id: 'ContactList' }),
  draft: z.object({ name: formName }),
});
export type ContactList = z.output<typeof contactLists.record>;

export const contactListEndpoints = {
  ...contactLists.endpoints,
  listAll: endpoint({
    summary: 'List every contact list, with no pages',
    method: 'GET',
    path: '/contact-lists/list',
    ...guards,
    output: z.array(contactLists.record),
  }),
  sample: endpoint({
    summary: 'Download a spreadsheet to fill in',
    method: 'GET',
    path: '/contact-lists/sample',
    ...guards,
    orCookie: true,
    audit: false,
    query: z.object({ language: z.enum(languages).optional() }),
    output: download,
  }),
  upload: endpoint({
    summary:
      'Import a .csv, .xls, .xlsx, .ods or .vcf file into a list. A long import answers while it is still running',
    method: 'POST',
    path: '/contact-lists/{id}/upload',
    ...guards,
    params: byId('contactList'),
    upload: { field: 'file', most: 1, isSpreadsheet: true },
    body: importChoices,
    output: importReport,
  }),
};

export const contactListItems = resource({
  name: 'contactListItem',
  path: '/contact-list-items',
  listKey: 'contacts',
  ...resourceGuards,
  record: z
    .object({
      id: z.int(),
      name: z.string(),
      number: z.string().describe("Digits with the country code: WhatsApp's own form, once it is checked."),
      email: z.string(),
      fields: z
        .record(z.string(), z.string())
        .describe("By the key of the list's column, which is a variable in its campaigns."),
      isWhatsappValid: z.boolean().nullable().describe('Null until it has been checked.'),
      companyId: z.int(),
      contactListId: z.int(),
    })
    .meta({ id: 'ContactListItem' }),
  draft: z.object({
    name: formName,
    number: z.union([contactDraft.shape.number, z.literal('')]).optional(),
    email: contactDraft.shape.email,
    fields: z
      .record(z.string(), z.string().trim().max(LONGEST_VALUE))
      .optional()
      .describe('It changes only those that it names.'),
    contactListId: idOf('contactList'),
  }),
});
export type ContactListItem = z.output<typeof contactListItems.record>;

export const itemValidities = ['valid', 'invalid', 'unchecked'] as const;
export type ItemValidity = (typeof itemValidities)[number];

const itemsQuery = listQuery.extend({
  contactListId: idOf('contactList'),
  validity: z.enum(itemValidities).optional(),
});
export type ItemsQuery = z.output<typeof itemsQuery>;

export const contactListItemEndpoints = {
  ...contactListItems.endpoints,
  list: endpoint({
    ...contactListItems.endpoints.list,
    summary: "List one list's contacts, by name",
    query: itemsQuery,
  }),
};

/** Sent as `contactListItem-{list's id}` too. An import or a check changes too many to name, and says `reload`. */
export const contactListItemEvent = z.union([
  ...contactListItems.event.options,
  z.object({ action: z.literal('reload'), contactListId: z.int() }),
]);
