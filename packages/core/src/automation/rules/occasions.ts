// From stored events to what a rule looks at. The live rule and its rehearsal both begin here.
import type { EventName, RuleTrigger } from '@balcao/contracts';
import type { Actor } from '../../infra/access/index.ts';
import { query, sql, type Sql } from '../../infra/database/index.ts';
import { SECOND } from '../../infra/runtime/index.ts';
import type { Occasion, Rule } from './Rule.ts';

export interface RuleEventRow extends Omit<Occasion, 'dueAt'> {
  name: EventName;
  connectionId: number | null;
}

/** An event's name, but that a customer's message is received only once it can be read. */
export const nameInRules = (event: Sql): Sql => sql`
  CASE WHEN ${event}.data ? 'isDecrypted' THEN 'message.received' WHEN NOT ${event}.data ? 'isUndecrypted' THEN ${event}.name END`;

export function eventNamesOf(trigger: RuleTrigger): EventName[] {
  if (trigger.type === 'event') return [trigger.event];
  const names: Record<typeof trigger.type, EventName[]> = {
    customerSilent: ['message.sent'],
    agentSilent: ['message.received'],
    inStage: ['deal.created', 'deal.moved', 'deal.reopened'],
    chargeUnpaid: ['charge.created'],
    date: [],
    webhook: [],
  };
  return names[trigger.type];
}

/** A flow reopens a resolved ticket to run, and resolves it again. A rule that heeded those would start it for ever. */
const IS_FOR_A_FLOW = sql`(cause = 'bot' AND events.name IN ('ticket.reopened', 'ticket.closed') AND EXISTS (
  SELECT FROM events AS reopening WHERE reopening.company_id = events.company_id AND reopening.contact_id = events.contact_id
    AND reopening.name = 'ticket.reopened' AND reopening.cause = 'bot' AND reopening.data -> 'ticketId' = events.data -> 'ticketId'))`;

/**
 * The latest that meet a condition on `events`, oldest first. No rule heeds an import, a group, an old chat of the
 * phone's, a ticket that bars bots, a message that no person wrote, a public comment, a number's test, or a reply that a campaign has dealt with.
 */
export async function readRuleEvents({ companyId }: Actor, condition: Sql, limit?: number) {
  const latest = await query<RuleEventRow>(sql`
    SELECT ${nameInRules(sql`events`)} AS name, events.occurred_at, events.depth, events.contact_id, tickets.id AS ticket_id, messages.id AS message_id,
      (data ->> 'dealId')::bigint AS deal_id, (data ->> 'stageId')::bigint AS stage_id, (data ->> 'chargeId')::bigint AS charge_id,
      coalesce(tickets.connection_id, (
        SELECT connection_id FROM customer_charges JOIN tickets ON tickets.id = ticket_id
        WHERE customer_charges.id = (data ->> 'chargeId')::bigint)) AS connection_id
    FROM events JOIN contacts ON contacts.id = events.contact_id
      LEFT JOIN messages ON messages.id = (data ->> 'messageId')::bigint
      LEFT JOIN tickets ON tickets.id = coalesce(messages.ticket_id, (data ->> 'ticketId')::bigint)
    WHERE events.company_id = ${companyId} AND ${condition} AND cause <> 'import' AND NOT contacts.is_group AND NOT ${IS_FOR_A_FLOW}
      AND (NOT data ? 'ticketId' OR tickets.origin <> 'history' AND NOT tickets.bars_bots)
      AND (NOT data ? 'messageId' OR messages.origin IN ('customer', 'agent', 'phone') AND NOT is_handled AND NOT details ?| '{isTest,commentId}')
    ORDER BY events.id DESC LIMIT ${limit}`);
  return latest.reverse();
}

export const isHeededBy = ({ eventNames, connectionId, trigger }: Rule, event: RuleEventRow): boolean =>
  eventNames.includes(event.name) &&
  (connectionId === null || (event.connectionId ?? connectionId) === connectionId) &&
  (trigger.type !== 'inStage' || (trigger.stageId ?? event.stageId) === event.stageId);

export function occasionOf({ trigger }: Rule, event: RuleEventRow): Occasion {
  const { name: _name, connectionId: _connectionId, ...occasion } = event;
  const wait = 'afterSeconds' in trigger ? trigger.afterSeconds * SECOND : 0;
  return { ...occasion, dueAt: new Date(event.occurredAt.getTime() + wait) };
}

export const ofContactAlone = {
  ticketId: null,
  messageId: null,
  dealId: null,
  stageId: null,
  chargeId: null,
  depth: 0,
};
