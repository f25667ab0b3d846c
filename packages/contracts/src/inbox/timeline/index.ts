import { z } from 'zod';
import { byId, confirmation, endpoint, idOf, instant } from '../../infra/endpoint/index.ts';
import { storedFailure } from '../../infra/errors/index.ts';
import type { Language } from '../../infra/language/index.ts';

export const timelineKinds = [
  'queued',
  'accepted',
  'returned',
  'transferred',
  'closed',
  'reopened',
  'rated',
  'snoozed',
  'woke',
  'botFailed',
  'merged',
  'charge',
  'flow',
  'rule',
  'sequence',
  'note',
] as const;
export type TimelineKind = (typeof timelineKinds)[number];

export type ChargeNews = 'paid' | 'underpaid' | 'overpaid' | 'refunded' | 'expired' | 'cancelled' | 'failed';

/** Dissatisfied, satisfied or very satisfied. */
export const ratingScore = z.int().min(1).max(3);

/** A user, queue or connection in a conversation's past. */
export const named = z
  .object({
    id: z.int().nullable().describe('Null once it has been deleted, and for an API key.'),
    name: z.string(),
    apiKeyId: z.int().optional().describe('It was an API key, and no person.'),
  })
  .nullable();

/** A change to a ticket, or a note. Customers see neither. */
export const timelineEntry = z
  .object({
    id: z.int(),
    ticketId: z.int(),
    kind: z.enum(timelineKinds),
    actor: named.describe('Who did it. Null for the customer or the system.'),
    user: named.describe('With `queue` and `whatsapp`: where the ticket stood afterwards.'),
    queue: named,
    whatsapp: named,
    text: z
      .string()
      .describe(
        "The note, also of a transfer; the closing reason; a rating's score; a charge's news and amount, as in `paid 350.00`; a flow's or a rule's name; a sequence's news and name, as in `started Boas-vindas`; or the protocol number merged in.",
      ),
    failure: storedFailure.nullable().describe('With `botFailed`: why the ticket went to people.'),
    createdAt: instant,
    afterMessageId: z
      .int()
      .describe('Its place among the messages of its own second: after those up to this id.'),
  })
  .meta({ id: 'TimelineEntry' });
export type TimelineEntry = z.output<typeof timelineEntry>;

/** Whether a colleague, or the system, has just put the ticket in this user's hands or in line for them. */
export const isHandedTo = (
  { kind, actor, user }: Pick<TimelineEntry, 'kind' | 'actor' | 'user'>,
  userId: number,
): boolean =>
  (kind === 'transferred' || kind === 'reopened' || (kind === 'accepted' && actor?.apiKeyId !== undefined)) &&
  actor?.id !== userId &&
  (user ? user.id === userId : actor !== null);

const HANDED_BY = { pt: 'Transferido por', en: 'Transferred by', es: 'Transferido por' };
const ASSIGNED = { pt: 'Atribuído a você', en: 'Assigned to you', es: 'Asignado a ti' };

/** The text of its notification. */
export const describeTransfer = (
  { actor, text }: Pick<TimelineEntry, 'actor' | 'text'>,
  language: Language,
): string =>
  (actor ? `${HANDED_BY[language]} ${actor.name}` : ASSIGNED[language]) +
  (text && `: ${text.slice(0, 200).toWellFormed()}`);

export const timelineEvent = z.object({ action: z.enum(['create', 'delete']), entry: timelineEntry });

const note = z
  .object({
    id: z.int(),
    note: z.string(),
    ticketId: z.int(),
    contactId: z.int(),
    user: named,
    createdAt: instant,
  })
  .meta({ id: 'Note' });

export const noteText = z.string().trim().min(2).max(10_000);

export const timelineEndpoints = {
  list: endpoint({
    summary: "Read a ticket's turns and notes, oldest first",
    method: 'GET',
    path: '/tickets/{id}/timeline',
    access: 'tickets.read',
    params: byId('ticket'),
    output: z.array(timelineEntry),
  }),
  listNotes: endpoint({
    summary: "List the notes of a ticket, or of all of a contact's that you may see, newest first",
    method: 'GET',
    path: '/ticket-notes/list',
    access: 'tickets.read',
    query: z.object({ ticketId: idOf('ticket').optional(), contactId: idOf('contact').optional() }),
    output: z.array(note),
  }),
  addNote: endpoint({
    summary:
      'Add a note to a ticket. A colleague named in it, as `@Name`, is notified if they see the ticket',
    method: 'POST',
    path: '/ticket-notes',
    access: 'notes.write',
    body: z.object({ ticketId: idOf('ticket'), note: noteText }),
    output: note,
  }),
  listColleagues: endpoint({
    summary: 'List whom a note can name, and whether each sees the ticket',
    method: 'GET',
    path: '/tickets/{id}/colleagues',
    access: 'notes.write',
    params: byId('ticket'),
    output: z.array(z.object({ id: z.int(), name: z.string(), seesTicket: z.boolean() })),
  }),
  removeNote: endpoint({
    summary: "Delete a note of yours. An admin deletes anyone's",
    method: 'DELETE',
    path: '/ticket-notes/{id}',
    access: 'notes.write',
    params: byId('note'),
    output: confirmation,
  }),
};
