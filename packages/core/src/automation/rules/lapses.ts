// What has made a timer pointless by the instant `occasion.at`. It is read from history, so it also serves a rehearsal.
import { isTimed, type RuleTrigger, type SkipReason } from '@balcao/contracts';
import { sql, type Sql } from '../../infra/database/index.ts';
import { IS_A_MOVE, TICKET_STATUS } from './conditions.ts';
import type { Rule } from './Rule.ts';

/** `superseded`: another timer of the rule stands for this one, which leaves no entry in the log. */
export type Lapse = SkipReason | 'superseded';

const BY_A_PERSON = sql`origin IN ('agent', 'phone')`;

/** By when it reached us, since WhatsApp's own time for a message may be long before. */
const writtenSince = (condition: Sql): Sql => sql`EXISTS (
  SELECT FROM messages AS later WHERE ${condition} AND id > messages.id AND created_at <= occasion.at AND NOT details ? 'fromHistory')`;

const inTheTicket = (condition: Sql) => writtenSince(sql`ticket_id = tickets.id AND ${condition}`);

const FOLLOWS_THE_CUSTOMER = sql`'customer' = (
  SELECT origin FROM messages AS earlier WHERE ticket_id = tickets.id AND id < messages.id AND (origin = 'customer' OR ${BY_A_PERSON})
    AND media_type <> 'ciphertext' AND NOT is_handled AND NOT details ? 'fromHistory' ORDER BY id DESC LIMIT 1)`;

/** Events tell when, for as long as they are kept. The deal itself tells whether. */
const dealLeft = (
  isStillThere: Sql,
  names: string[],
): Sql => sql`(${isStillThere}) IS NOT TRUE AND coalesce(occasion.at >= (
  SELECT min(occurred_at) FROM events WHERE company_id = contacts.company_id AND contact_id = contacts.id AND name = ANY(${names})
    AND (data ->> 'dealId')::bigint = deals.id AND occurred_at > occasion.since), true)`;

function lapsesOf(trigger: RuleTrigger): [Lapse, Sql][] {
  switch (trigger.type) {
    case 'customerSilent':
      return [
        [
          'answered',
          writtenSince(
            sql`later.contact_id = contacts.id AND ticket_id IN (SELECT id FROM tickets WHERE contact_id = contacts.id)`,
          ),
        ],
        ['superseded', inTheTicket(BY_A_PERSON)],
        ['gone', sql`messages.ack < 0 OR messages.is_deleted`],
        ['resolved', sql`${TICKET_STATUS} = 'closed'`],
      ];
    case 'agentSilent':
      return [
        ['superseded', FOLLOWS_THE_CUSTOMER],
        ['answered', inTheTicket(BY_A_PERSON)],
        ['resolved', sql`${TICKET_STATUS} = 'closed'`],
      ];
    case 'inStage':
      return [
        [
          'dealChanged',
          dealLeft(
            sql`deals.status = 'open' AND date_trunc('milliseconds', deals.stage_since) <= occasion.since`,
            ['deal.moved', 'deal.won', 'deal.lost'],
          ),
        ],
      ];
    case 'chargeUnpaid':
      return [
        ['paid', sql`charges.paid_at <= occasion.at`],
        ['sold', sql`deals.status = 'won' AND deals.decided_at BETWEEN occasion.since AND occasion.at`],
        ['chargeWithdrawn', sql`charges.status = 'cancelled' AND charges.updated_at <= occasion.at`],
        ['dealChanged', sql`deals.status = 'lost' AND deals.decided_at <= occasion.at`],
        [
          'superseded',
          sql`EXISTS (SELECT FROM customer_charges WHERE deal_id = deals.id AND id > charges.id AND code <> '' AND created_at <= occasion.at)`,
        ],
      ];
    case 'event': {
      const status = /^deal\.(won|lost)$/.exec(trigger.event)?.[1];
      const others = ['deal.reopened', 'deal.won', 'deal.lost'];
      return status ? [['dealChanged', dealLeft(sql`deals.status = ${status}`, others)]] : [];
    }
    default:
      return [];
  }
}

const IS_GONE = sql`
  occasion.ticket IS NOT NULL AND tickets.id IS NULL OR occasion.message IS NOT NULL AND messages.id IS NULL
  OR occasion.deal IS NOT NULL AND deals.id IS NULL`;

/** For a statement on `sourceOf`: the first lapse that holds, or null. */
export function lapseOf({ trigger, actions }: Rule): Sql {
  const lapses: [Lapse, Sql][] = [['gone', IS_GONE], ...lapsesOf(trigger)];
  // A charge's events come from the bank and begin a new chain, so such a rule would otherwise charge again for ever.
  if (actions.some(({ action }) => action === 'charge.send'))
    lapses.push(['chain', sql`charges.id IS NOT NULL AND charges.sender_id IS NULL`]);
  // Its conditions read where the event left the ticket, which a person may have taken or resolved in the moment since.
  if (
    !isTimed(trigger) &&
    // A shop's notice is owed whoever has the ticket.
    !(trigger.type === 'webhook' && trigger.isSecret) &&
    actions.some(({ action }) => /^ticket\.(assign|return|resolve|snooze)$/.test(action))
  )
    lapses.push([
      'ticketChanged',
      sql`EXISTS (SELECT FROM ticket_events WHERE ticket_id = tickets.id AND ${IS_A_MOVE} AND actor_id IS NOT NULL
        AND created_at > occasion.since AND created_at <= occasion.at)`,
    ]);
  return firstOf(lapses);
}

export const firstOf = (cases: [Lapse, Sql][]): Sql =>
  sql`CASE ${cases.reduce((all, [name, holds]) => sql`${all} WHEN ${holds} THEN ${name}::text`, sql``)} END`;
