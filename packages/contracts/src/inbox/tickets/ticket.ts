import { z } from 'zod';
import { queueLabel } from '../../accounts/queues/index.ts';
import { channelNames } from '../../channelCatalogue.ts';
import { contact } from '../../contacts/records/index.ts';
import { instant } from '../../infra/endpoint/index.ts';
import { mediaTypes } from '../messageContent/index.ts';
import { tagLabel } from '../tags/index.ts';

export const ticketStatuses = ['pending', 'open', 'closed'] as const;
export type TicketStatus = (typeof ticketStatuses)[number];

export const ticketSorts = ['recent', 'longestWait'] as const;

export const targetKinds = ['firstReply', 'nextReply', 'resolution'] as const;
export type TargetKind = (typeof targetKinds)[number];

const named = z.object({ id: z.int(), name: z.string() });

export const ticket = z
  .object({
    id: z.int(),
    uuid: z.uuid(),
    protocol: z.string(),
    status: z.enum(ticketStatuses),
    contactId: z.int(),
    contact,
    userId: z.int().nullable(),
    user: named.nullable(),
    queueId: z.int().nullable(),
    queue: queueLabel.extend({ replyTarget: z.int().nullable() }).nullable(),
    whatsappId: z.int().nullable(),
    whatsapp: named.nullable().describe('Its connection, whatever the channel.'),
    channel: z.enum(channelNames).nullable(),
    subject: z.string().describe('On a channel with threads.'),
    recipient: z.string().nullable().describe('There, the address that replies go to.'),
    mayBeForged: z.boolean().describe('There, its sender failed authentication.'),
    cc: z.array(z.string()).describe("There, who else gets an agent's replies."),
    isGroup: z.boolean(),
    chatbot: z.boolean().describe('A menu, a prompt or an integration is still at work in it.'),
    useIntegration: z.boolean().describe('That is a prompt or an integration.'),
    promptId: z.int().nullable(),
    integrationId: z.int().nullable(),
    lastMessage: z.string(),
    lastMessageType: z.enum(mediaTypes),
    lastMessageFromMe: z.boolean(),
    hasFailedMessage: z
      .boolean()
      .describe('A message of ours failed, and was neither sent again nor discarded.'),
    unreadMessages: z.int(),
    tags: z.array(tagLabel),
    waitingSince: instant.nullable().describe("When the customer's first unanswered message was sent."),
    target: z
      .object({ kind: z.enum(targetKinds), warnsAt: z.string(), dueAt: z.string() })
      .nullable()
      .describe("The next of its queue's targets to fall due, with times in ISO 8601."),
    isSnoozed: z.boolean().describe('Out of the lists until the customer writes, or until `snoozedUntil`.'),
    snoozedUntil: instant.nullable(),
    createdAt: instant,
    updatedAt: instant,
    revision: z.int().describe('Grows with every change: of two copies, keep the higher.'),
  })
  .meta({ id: 'Ticket' });
export type Ticket = z.output<typeof ticket>;

export const ticketEvent = z.discriminatedUnion('action', [
  z.object({ action: z.literal('update'), ticket }),
  z.object({ action: z.literal('updateUnread'), ticketId: z.int(), revision: z.int() }),
  /** The ticket is gone, or no longer the listener's to see. */
  z.object({
    action: z.literal('delete'),
    ticketId: z.int(),
    revision: z.int(),
    reason: z.enum(['deleted', 'moved', 'merged']),
    takenBy: z.string().nullable(),
  }),
]);
