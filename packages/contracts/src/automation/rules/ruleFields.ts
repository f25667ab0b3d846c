import { contactFilterFields, type ContactField } from '../../contacts/index.ts';
import { ticketFields } from '../../inbox/tickets/index.ts';
import type { FilterFields } from '../../infra/filters/index.ts';

/** What a rule can ask beside the contact's fields, whose keys never have a dot. */
export const occasionFields = {
  'message.text': { type: 'text' },
  'ticket.queue': ticketFields.queue,
  'ticket.user': ticketFields.user,
  'ticket.status': ticketFields.status,
  'ticket.tag': ticketFields.tag,
  'ticket.bot': ticketFields.bot,
  'ticket.rating': { type: 'number' },
  'deal.stage': { type: 'reference', kind: 'stage' },
  'deal.status': { type: 'choice', choices: ['open', 'won', 'lost'], mayBeEmpty: true },
  'deal.owner': { type: 'reference', kind: 'user' },
  'deal.value': { type: 'number' },
  'deal.product': { type: 'text' },
  'deal.lostReason': { type: 'text' },
} as const satisfies FilterFields;
export type OccasionField = keyof typeof occasionFields;

export const ruleFilterFields = (own: ContactField[]): FilterFields => ({
  ...occasionFields,
  ...contactFilterFields(own),
});
