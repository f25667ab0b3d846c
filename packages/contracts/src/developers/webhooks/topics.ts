import { eventCatalogue, type EventName } from '../../eventCatalogue.ts';

/** A family never gains an event, since its receivers would not expect it. */
const webhookFamilies = {
  message: ['message.received', 'message.sent', 'message.updated'],
  status: ['message.status'],
  ticket: [
    'ticket.queued',
    'ticket.accepted',
    'ticket.returned',
    'ticket.transferred',
    'ticket.closed',
    'ticket.reopened',
    'ticket.snoozed',
    'ticket.woke',
    'ticket.rated',
    'ticket.botFailed',
  ],
  connection: ['connection.status'],
  deal: ['deal.created', 'deal.moved', 'deal.won', 'deal.lost', 'deal.reopened'],
  charge: ['charge.created', 'charge.paid', 'charge.expired', 'charge.cancelled', 'charge.refunded'],
} satisfies Record<string, EventName[]>;
export type WebhookFamily = keyof typeof webhookFamilies;

export const familyNames = Object.keys(webhookFamilies) as WebhookFamily[];
export const eventNames = Object.keys(eventCatalogue) as EventName[];

export type WebhookTopic = WebhookFamily | EventName;
export const webhookTopics: WebhookTopic[] = [...familyNames, ...eventNames];

export const familyOf = (name: EventName): WebhookFamily | undefined =>
  familyNames.find((family) => (webhookFamilies[family] as EventName[]).includes(name));

/** Those whose bodies are written in the event's own transaction, each family in its own shape. All others share one shape. */
export const isToldAtOnce = (name: EventName): boolean =>
  ['message', 'status', 'ticket', 'connection'].includes(familyOf(name) ?? '');
