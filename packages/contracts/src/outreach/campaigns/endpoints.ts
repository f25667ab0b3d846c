import { z } from 'zod';
import {
  byId,
  confirmation,
  download,
  endpoint,
  instant,
  listQuery,
  MAX_MESSAGE_LENGTH,
  removeMedia,
  typedPhone,
} from '../../infra/endpoint/index.ts';
import { languages } from '../../infra/language/index.ts';
import { campaignDraft, campaigns } from './campaign.ts';
import { campaignReport, outcomes, shipping } from './report.ts';
import { campaignSettings, optOut } from './settings.ts';

export const SHIPPINGS_SHOWN = 1000;

const managing = { access: 'campaigns.manage', planFlag: 'useCampaigns' } as const;
const one = { ...managing, params: byId('campaign') };
const change = { ...one, method: 'POST', output: campaigns.record } as const;
const pageOf = <Row extends z.ZodType>(row: Row) =>
  z.object({ records: z.array(row), count: z.int(), hasMore: z.boolean() });

const listed = z.object({ name: z.string(), number: z.string(), isWhatsappValid: z.boolean() });

const upload = { field: 'file', most: 1 };

const campaignChanges = campaignDraft.partial().extend({ removeMedia });
export type CampaignChanges = z.output<typeof campaignChanges>;

const previewDraft = campaignDraft
  .pick({
    scheduledAt: true,
    whatsappId: true,
    contactListId: true,
    tagListId: true,
    segmentId: true,
    segmentIds: true,
    excludedSegmentIds: true,
    fileListId: true,
    confirmation: true,
  })
  .extend({
    text: campaignDraft.shape.message1,
    otherTexts: z
      .array(z.string().max(MAX_MESSAGE_LENGTH))
      .max(50)
      .optional()
      .describe('Its other variants, questions and template values, whose variables count too.'),
  });
export type PreviewDraft = z.output<typeof previewDraft>;

export const campaignEndpoints = {
  ...campaigns.endpoints,
  // These two take the attachment too, so that a save is whole or nothing.
  create: endpoint({ ...campaigns.endpoints.create, upload }),
  update: endpoint({ ...campaigns.endpoints.update, body: campaignChanges, upload }),
  show: endpoint({
    ...campaigns.endpoints.show,
    summary: `Read one campaign, with its first ${SHIPPINGS_SHOWN} recipients`,
    output: campaigns.record.extend({
      shipping: z.array(shipping),
      contactList: z.object({ id: z.int(), name: z.string(), contacts: z.array(listed) }).nullable(),
    }),
  }),
  start: endpoint({ summary: 'Start a campaign now', path: '/campaigns/{id}/start', ...change }),
  cancel: endpoint({
    summary: "Stop a campaign, or withdraw a finished one's confirmation",
    path: '/campaigns/{id}/cancel',
    ...change,
  }),
  restart: endpoint({
    summary: 'Go on with a cancelled campaign, for those who have not had it',
    path: '/campaigns/{id}/restart',
    ...change,
  }),
  releaseHeld: endpoint({
    summary:
      "Try a campaign's held recipients again. Whoever still lacks a value, or is still at the weekly cap, is held again",
    path: '/campaigns/{id}/release-held',
    ...change,
  }),
  attach: endpoint({
    summary: 'Give a campaign an attachment',
    path: '/campaigns/{id}/media-upload',
    ...change,
    upload,
  }),
  detach: endpoint({
    summary: "Remove a campaign's attachment",
    path: '/campaigns/{id}/media-upload',
    ...change,
    method: 'DELETE',
  }),
  preview: endpoint({
    summary: 'See a draft as its first recipient would, and when it would finish',
    method: 'POST',
    path: '/campaigns/preview',
    ...managing,
    audit: false,
    body: previewDraft,
    output: z.object({
      recipient: z.string().nullable(),
      text: z.string(),
      before: z
        .array(z.string())
        .describe("What goes ahead of it: the file list's message and its files' names."),
      total: z.int().describe('Those who would be sent to.'),
      optedOut: z.int(),
      incomplete: z.int().describe('Held because a variable with no fallback is empty for them.'),
      lacking: z
        .array(z.object({ key: z.string(), count: z.int() }))
        .describe('The same, for each such variable.'),
      capped: z.int().describe('Held because they have had `weeklyCap` campaigns in the last 7 days.'),
      finishesAt: instant.nullable(),
    }),
  }),
  test: endpoint({
    summary: 'Send every variant of a campaign to one number, outside its report',
    method: 'POST',
    path: '/campaigns/{id}/test',
    ...one,
    runsOutsideTransaction: true,
    body: z.object({
      number: z
        .string()
        .trim()
        .min(8)
        .max(50)
        .meta({ examples: ['+55 11 98765-4321'] }),
    }),
    output: z.object({ messages: z.int() }),
  }),
  report: endpoint({
    summary: "Read a campaign's totals",
    method: 'GET',
    path: '/campaigns/{id}/report',
    ...one,
    output: campaignReport,
  }),
  recipients: endpoint({
    summary: "List a campaign's recipients",
    method: 'GET',
    path: '/campaigns/{id}/recipients',
    ...one,
    query: listQuery.extend({ outcome: z.enum(outcomes).optional() }),
    output: pageOf(shipping),
  }),
  export: endpoint({
    summary: "Download a campaign's recipients as CSV",
    method: 'GET',
    path: '/campaigns/{id}/export',
    ...one,
    orCookie: true,
    query: z.object({ language: z.enum(languages).optional() }),
    rateLimit: 'export',
    output: download,
  }),
};

const settings = {
  path: '/campaign-settings',
  ...managing,
  output: z.array(z.object({ key: z.string(), value: z.string().describe('JSON.') })),
};

export const campaignSettingEndpoints = {
  list: endpoint({ summary: 'Read the campaign settings', method: 'GET', ...settings }),
  update: endpoint({
    summary: 'Change the given campaign settings',
    method: 'POST',
    ...settings,
    body: z.object({ settings: campaignSettings.partial() }),
  }),
};

// A customer tells whoever is serving them, so any agent may note it. Only an admin undoes it.
const contactOptOut = {
  path: '/contacts/{id}/opt-out',
  access: 'contacts.manage',
  planFlag: 'useCampaigns',
  params: byId('contact'),
  output: z.object({ hasOptedOut: z.boolean() }),
} as const;

export const optOutEndpoints = {
  list: endpoint({
    summary: 'List who has opted out of campaigns',
    method: 'GET',
    path: '/opt-outs',
    ...managing,
    query: listQuery,
    output: pageOf(optOut),
  }),
  create: endpoint({
    summary: 'Take a number out of all campaigns',
    method: 'POST',
    path: '/opt-outs',
    ...managing,
    body: z.object({ number: typedPhone.meta({ examples: ['+55 11 98765-4321'] }) }),
    output: optOut,
  }),
  ofContact: endpoint({ summary: 'Tell whether a contact has opted out', method: 'GET', ...contactOptOut }),
  addContact: endpoint({
    summary: 'Take a contact out of all campaigns',
    method: 'POST',
    ...contactOptOut,
    audit: 'change',
  }),
  remove: endpoint({
    summary: 'Let somebody receive campaigns again',
    method: 'DELETE',
    path: '/opt-outs/{id}',
    ...managing,
    params: byId('optOut'),
    output: confirmation,
  }),
};
