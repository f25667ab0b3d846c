import { z } from 'zod';
import { contact } from '../contacts/index.ts';
import { byId, cursor, endpoint, idOf, instant, pageNumber, pageSize } from '../endpoint/index.ts';
import { ticket } from '../tickets/index.ts';

/** How far an outgoing message has come. It only moves forward, except when a failed one is sent again. */
export const Ack = { failed: -1, pending: 0, sent: 1, delivered: 2, read: 3, played: 4 } as const;
export type Ack = (typeof Ack)[keyof typeof Ack];

export const mediaTypes = [
  'chat',
  /** Kept, but of a kind that we cannot show. */
  'unsupported',
  /** Could not be decrypted yet. The real message replaces it. */
  'ciphertext',
] as const;
export type MediaType = (typeof mediaTypes)[number];

export const message = z
  .object({
    id: z.int(),
    channelId: z.string().nullable().describe("WhatsApp's id."),
    clientId: z.string().nullable(),
    ticketId: z.int(),
    fromMe: z.boolean(),
    origin: z.enum(['customer', 'agent', 'bot', 'api', 'phone']),
    contact: contact.nullable().describe('Who wrote it, when it is not ours.'),
    user: z.object({ id: z.int(), name: z.string() }).nullable().describe('The agent who wrote it.'),
    body: z.string(),
    mediaType: z.enum(mediaTypes),
    ack: z
      .literal(Object.values(Ack))
      .describe('-1 failed, 0 pending, 1 sent, 2 delivered, 3 read, 4 played.'),
    failure: z.string().nullable().describe('The error code, when `ack` is -1.'),
    createdAt: instant.describe('When it was sent, to the second. A thread sorts by this, then by `id`.'),
    revision: z.int().describe('Grows with every change: of two copies, keep the higher.'),
  })
  .meta({ id: 'Message' });
export type Message = z.output<typeof message>;

export const inThreadOrder = (
  a: Pick<Message, 'createdAt' | 'id'>,
  b: Pick<Message, 'createdAt' | 'id'>,
): number => Date.parse(a.createdAt) - Date.parse(b.createdAt) || a.id - b.id;

export const messageText = z.string().trim().min(1);

const messageDraft = z.object({
  body: messageText,
  clientId: z
    .string()
    .min(1)
    .max(64)
    .optional()
    .describe('Repeat it when you repeat the call, to send only once.'),
});
export type MessageDraft = z.output<typeof messageDraft>;

const historyQuery = z.object({ cursor: cursor.optional(), pageNumber, pageSize: pageSize(20) });
export type HistoryQuery = z.output<typeof historyQuery>;

const thread = {
  path: '/messages/{ticketId}',
  access: 'tickets:work',
  params: z.object({ ticketId: idOf('ticket') }),
} as const;

export const messageEndpoints = {
  list: endpoint({
    summary: "Read a page of one ticket's messages: the newest page first, each page oldest first",
    method: 'GET',
    ...thread,
    query: historyQuery,
    output: z.object({
      messages: z.array(message),
      ticket,
      count: z.int(),
      hasMore: z.boolean(),
      nextCursor: z.string().nullable(),
      earlierTicketId: z
        .int()
        .nullable()
        .describe("On the last page: the contact's previous ticket that you may see."),
    }),
  }),
  send: endpoint({
    summary: 'Reply in a ticket',
    method: 'POST',
    ...thread,
    body: messageDraft,
    output: message,
  }),
  retry: endpoint({
    summary: 'Send a failed message again',
    method: 'POST',
    path: '/messages/{id}/retry',
    access: 'tickets:work',
    params: byId('message'),
    output: message,
  }),
};

export const messageEvent = z.object({ action: z.enum(['create', 'update']), message, ticket, contact });
