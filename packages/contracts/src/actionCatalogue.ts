import { z } from 'zod';
import { givenValue } from './contacts/fields/index.ts';
import { chargeTerms } from './sales/charges/index.ts';
import { dealChanges } from './sales/deals/index.ts';
import { ratingScore, snoozing, ticketChanges } from './inbox/index.ts';
import { menuChoices } from './inbox/messageContent/index.ts';
import { noteText } from './inbox/timeline/index.ts';
import type { Permission } from './infra/access/index.ts';
import { companyTime, idOf, nullableIdOf } from './infra/endpoint/index.ts';

interface ActionContract {
  /** What a user needs. With `null`, no user may. */
  permission: Permission | null;
  input: z.ZodObject;
}

const permission = 'tickets.manage';
const place = ticketChanges.pick({ queueId: true, whatsappId: true, note: true });

/** What can be done to a ticket, by a user or by the system. */
export const actionCatalogue = {
  /** It is sent once the bank has made it. */
  'charge.send': { permission: 'charges.send', input: chargeTerms },
  /** `key` is `name`, `email` or a field's. An empty value clears the field. */
  'contact.setField': {
    permission: 'contacts.manage',
    input: z.object({ key: z.string().min(1).max(50), value: givenValue }),
  },
  'contact.setOwner': { permission: 'contacts.manage', input: z.object({ ownerId: nullableIdOf('user') }) },
  'contact.tag': { permission: 'contacts.manage', input: z.object({ tagId: idOf('tag') }) },
  'contact.untag': { permission: 'contacts.manage', input: z.object({ tagId: idOf('tag') }) },
  /** For the ticket's contact, unless they have an open deal. */
  'deal.create': {
    permission: 'deals.manage',
    input: dealChanges.pick({ title: true, value: true, stageId: true }),
  },
  /** Moves, wins or loses an open deal of the ticket's contact: `dealId` if that is one, or else the latest. */
  'deal.update': {
    permission: 'deals.manage',
    input: dealChanges.extend({ dealId: idOf('deal').optional() }),
  },
  /** It takes the place of whatever the ticket's bot was doing. */
  'flow.start': { permission: 'messages.send', input: z.object({ flowId: idOf('flow') }) },
  /** With a `menu`, the text is its heading. `variables` are a flow's own, and `sourceCount` an AI's. */
  'message.send': {
    permission: 'messages.send',
    input: z.object({
      text: z.string(),
      fileId: idOf('file').optional(),
      menu: menuChoices.optional(),
      variables: z.record(z.string(), z.string()).optional(),
      sourceCount: z.int().positive().optional(),
    }),
  },
  /** For the ticket's contact, on its connection, unless they are in it. */
  'sequence.start': { permission: 'messages.send', input: z.object({ sequenceId: idOf('sequence') }) },
  /** Given none, all that the contact is in. */
  'sequence.stop': {
    permission: 'messages.send',
    input: z.object({ sequenceId: nullableIdOf('sequence').optional() }),
  },
  /** A task about the ticket's contact, for their owner or else `userId`. It replaces an undone one that it made before. */
  'task.followUp': {
    permission: null,
    input: z.object({ title: z.string().trim().min(1).max(500), dueAt: companyTime, userId: idOf('user') }),
  },
  /** Takes it for oneself, unless a colleague already has. */
  'ticket.accept': { permission: 'messages.send', input: place },
  /** To an agent, a queue or a connection. In another queue it waits, unless `userId` says who gets it. */
  'ticket.assign': { permission, input: place.extend({ userId: ticketChanges.shape.userId }) },
  /** Moves a waiting ticket that no agent sees to a queue where one does. */
  'ticket.moveToStaffedQueue': { permission: null, input: z.object({}) },
  'ticket.note': { permission: 'notes.write', input: z.object({ text: noteText }) },
  /** The customer's score. */
  'ticket.rate': { permission: null, input: z.object({ score: ratingScore }) },
  'ticket.resolve': { permission, input: ticketChanges.pick({ closingReasonId: true }) },
  /** Puts it back in line. */
  'ticket.return': { permission, input: place },
  'ticket.snooze': { permission, input: snoozing.extend({ minutes: z.int().min(1).max(525_600).nullish() }) },
  'ticket.tag': { permission, input: z.object({ tagId: idOf('tag') }) },
  'ticket.untag': { permission, input: z.object({ tagId: idOf('tag') }) },
} as const satisfies Record<string, ActionContract>;

export type ActionName = keyof typeof actionCatalogue;
export type ActionInput<Name extends ActionName> = z.input<(typeof actionCatalogue)[Name]['input']>;
export type ParsedActionInput<Name extends ActionName> = z.output<(typeof actionCatalogue)[Name]['input']>;
