// The webhooks of every event that is not told at once.
import {
  contact as contactContract,
  eventCatalogue,
  eventNames,
  familyOf,
  isToldAtOnce,
  ticket as ticketContract,
  type EventCause,
  type EventName,
} from '@balcao/contracts';
import { Contact } from '../../contacts/records/index.ts';
import { viewTickets } from '../../inbox/tickets/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { query, readRecords, sql } from '../../infra/database/index.ts';
import type { StoredEvents } from '../../infra/events/index.ts';
import { defineJob } from '../../infra/jobs/index.ts';
import { extensionPoint } from '../../infra/runtime/index.ts';
import { queueDeliveries } from './deliveries.ts';

type Ids = Partial<Record<`${string}Id`, number | null>>;

interface StoredEvent {
  name: EventName;
  occurredAt: Date;
  cause: EventCause;
  contactId: number | null;
  data: Ids;
}

/** The records of a later module that an event names, each under its name, and null if it is gone. */
export const webhookRecords = extensionPoint<{ actor: Actor; ids: Ids }, object>();

const TOPICS = JSON.stringify(
  Object.fromEntries(
    eventNames.filter((name) => !isToldAtOnce(name)).map((name) => [name, [name, familyOf(name) ?? name]]),
  ),
);

/** For `followEvents`. */
export const hasWebhook = sql`EXISTS (
  SELECT FROM webhooks WHERE company_id = added.company_id AND active AND ${TOPICS}::jsonb -> added.name ?| topics)`;

export const queueStoredEvents = defineJob<StoredEvents>({
  kind: 'oneOff',
  name: 'queueStoredEvents',
  async run(actor, { eventIds }) {
    const events = await query<StoredEvent>(sql`
      SELECT name, occurred_at, cause, contact_id, data FROM events WHERE company_id = ${actor.companyId} AND id = ANY(${eventIds}) ORDER BY id`);
    for (const event of events) await queueDeliveries(actor, event.name, () => describe(actor, event));
  },
});

async function describe(actor: Actor, { name, occurredAt, cause, contactId, data }: StoredEvent) {
  // The lock has an erasure wait, and so find this delivery.
  const [contact] = contactId ? await readRecords(Contact, sql`id = ${contactId} FOR SHARE`) : [];
  const [ticket] = data.ticketId ? await viewTickets([data.ticketId]) : [];
  const records = [
    'contactId' in eventCatalogue[name].shape && {
      contactId,
      contact: contact ? contactContract.parse(contact) : null,
    },
    'ticketId' in data && { ticket: ticket ? ticketContract.parse(ticket) : null },
    ...(await webhookRecords.run({ actor, ids: data })),
  ];
  return {
    timestamp: occurredAt,
    data: Object.assign({ ...data, cause }, ...records) as object,
    contactIds: contactId ? [contactId] : [],
  };
}
