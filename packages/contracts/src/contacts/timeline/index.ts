import { z } from 'zod';
import { channelNames } from '../../channelCatalogue.ts';
import { byId, endpoint, instant, pageNumber } from '../../infra/endpoint/index.ts';

export const consentWays = ['chat', 'form', 'inPerson', 'phone', 'other'] as const;
/** A customer's message, a user's note of it, or WhatsApp's own settings. */
export type WithdrawalWay = 'message' | 'staff' | 'whatsapp';

export const consentDraft = z.object({
  how: z.enum(consentWays),
  note: z
    .string()
    .trim()
    .max(500)
    .optional()
    .describe('Such as the form or the contract in which it was given.'),
});
export type ConsentDraft = z.output<typeof consentDraft>;

export const contactEventKinds = ['ticket', 'note', 'campaign', 'task', 'deal', 'quote', 'consent'] as const;

const contactEvent = z
  .object({
    kind: z.enum(contactEventKinds),
    id: z.int().describe('Among those of its kind.'),
    at: instant,
    title: z
      .string()
      .describe('A queue, a campaign, a task, what was quoted, or how consent was given or withdrawn.'),
    text: z.string(),
    status: z.string(),
    userName: z.string(),
    ticketUuid: z.string().nullable(),
    channel: z.enum(channelNames).nullable().describe("A ticket's."),
    subject: z.string().describe("A ticket's, on a channel with threads."),
  })
  .meta({ id: 'ContactEvent' });
export type ContactEvent = z.output<typeof contactEvent>;
export type StoredContactEvent = z.input<typeof contactEvent>;

export const contactTimelineEndpoints = {
  list: endpoint({
    summary: 'List what has happened with a contact, as far as you may see it, latest first',
    method: 'GET',
    path: '/contacts/{id}/timeline',
    access: 'contacts.read',
    params: byId('contact'),
    query: z.object({ pageNumber, kind: z.enum(contactEventKinds).optional() }),
    output: z.object({ events: z.array(contactEvent), hasMore: z.boolean() }),
  }),
  addConsent: endpoint({
    summary: 'Record that a contact agreed to get campaigns. An opt-out withdraws it',
    method: 'POST',
    path: '/contacts/{id}/consent',
    access: 'contacts.manage',
    params: byId('contact'),
    body: consentDraft,
    output: z.object({ consentedAt: instant }),
  }),
};
