import { z } from 'zod';
import { contact } from '../../contacts/records/index.ts';
import { instant } from '../../infra/endpoint/index.ts';
import { mediaTypes, messageDetails } from '../messageContent/index.ts';
import { ticket } from '../tickets/index.ts';
import { named } from '../timeline/index.ts';

/** How far a message has come. It only moves forward, except when a failed one is sent again. */
export const Ack = { failed: -1, pending: 0, sent: 1, delivered: 2, read: 3, played: 4 } as const;
export type Ack = (typeof Ack)[keyof typeof Ack];

const quotedMessage = z.object({
  id: z.int().nullable().describe('Null for a message from before the number was connected.'),
  ticketId: z.int().nullable(),
  fromMe: z.boolean(),
  authorName: z.string().nullable(),
  body: z.string().describe("The start of its text, or its file's name."),
  mediaType: z.enum(mediaTypes),
  isHidden: z
    .boolean()
    .optional()
    .describe('It is in a ticket that the reader may not see, so the rest is empty.'),
});
export type QuotedMessage = z.output<typeof quotedMessage>;

export const message = z
  .object({
    id: z.int(),
    channelId: z
      .string()
      .nullable()
      .describe("WhatsApp's id. On an official connection, ours until Meta has given its own."),
    clientId: z.string().nullable(),
    ticketId: z.int(),
    fromMe: z.boolean(),
    origin: z.enum(['customer', 'agent', 'bot', 'api', 'schedule', 'campaign', 'phone']),
    contact: contact.nullable().describe('Who wrote it, when it is not ours.'),
    user: named.describe('The agent or the API key that wrote it.'),
    body: z.string(),
    mediaType: z.enum(mediaTypes),
    details: messageDetails,
    mediaUrl: z
      .string()
      .nullable()
      .describe('Null while `details.media` is being downloaded, or after that failed.'),
    mediaFallbackUrl: z.string().nullable().describe('An audio as MP3, for browsers that cannot play Ogg.'),
    quotedMsg: quotedMessage.nullable(),
    reactions: z.array(z.object({ emoji: z.string(), fromMe: z.boolean(), name: z.string() })),
    votes: z
      .array(z.object({ options: z.array(z.string()), fromMe: z.boolean(), name: z.string() }))
      .describe(
        "A poll's options as chosen by each person or, for an event, `going`, `maybe` or `notGoing`.",
      ),
    isEdited: z.boolean(),
    isDeleted: z.boolean().describe('Deleted on WhatsApp. What it said is kept here.'),
    ack: z
      .literal(Object.values(Ack))
      .describe('-1 failed, 0 pending, 1 sent, 2 delivered, 3 read, 4 played.'),
    failure: z
      .string()
      .nullable()
      .describe(
        'The error code of what last failed: sending it (`ack` -1), downloading its media, or changing it.',
      ),
    createdAt: instant.describe('When it was sent, to the second. A thread sorts by this, then by `id`.'),
    revision: z.int().describe('Grows with every change: of two copies, keep the higher.'),
  })
  .meta({ id: 'Message' });
export type Message = z.output<typeof message>;

/** `delete` is for a message that was discarded before it left. One deleted on WhatsApp is an `update`. */
export const messageEvent = z.object({
  action: z.enum(['create', 'update', 'delete']),
  message,
  ticket,
  contact,
});
