// A rule's filter as SQL. Many rules and many occasions take one statement.
import {
  conditionsIn,
  isSound,
  isTimed,
  ruleFilterFields,
  type Condition,
  type Filter,
  type OccasionField,
} from '@balcao/contracts';
import { compileFilter, type FilterColumn } from '../../accounts/filters/index.ts';
import { readFields } from '../../contacts/fields/index.ts';
import { asStoredIn, columnsOfContact, rowByRow } from '../../contacts/segments/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { listOf, sql, type Sql } from '../../infra/database/index.ts';
import type { Occasion, Rule } from './Rule.ts';

/** An occasion, and the instant at which it is judged. */
export type Moment = Occasion & { at: Date };

export const IS_A_MOVE = sql`kind IN ('queued', 'accepted', 'returned', 'transferred', 'closed', 'reopened')`;

/**
 * Gives each moment, as `occasion` with its `place` from 0, its contact, message, charge, ticket and deal. One with no
 * ticket or deal of its own takes the contact's current one. `stood` is where a ticket was then, if it has moved since.
 */
export function sourceOf({ companyId, connectionId, trigger }: Rule, moments: Moment[]): Sql {
  // A rule that fires at once asks where its event left things, whatever has happened in the moment since.
  const isAtOnce = !isTimed(trigger);
  const rows = moments.map((moment, place) => ({
    place,
    contact: moment.contactId,
    ticket: moment.ticketId,
    message: moment.messageId,
    deal: moment.dealId,
    stage: isAtOnce ? moment.stageId : null,
    charge: moment.chargeId,
    since: moment.occurredAt,
    at: moment.at,
    seen: isAtOnce ? moment.occurredAt : moment.at,
  }));
  return sql`
    json_to_recordset(${JSON.stringify(rows)}) AS occasion (place integer, contact bigint, ticket bigint, message bigint,
      deal bigint, stage bigint, charge bigint, since timestamptz, at timestamptz, seen timestamptz)
    JOIN contacts ON contacts.id = occasion.contact AND contacts.company_id = ${companyId}
    LEFT JOIN messages ON messages.id = occasion.message
    LEFT JOIN customer_charges AS charges ON charges.id = occasion.charge
    LEFT JOIN tickets ON tickets.id = coalesce(messages.ticket_id, occasion.ticket, (
      SELECT id FROM tickets WHERE contact_id = contacts.id
        AND connection_id = coalesce(${connectionId}, connection_id)
      ORDER BY status = 'closed', id = charges.ticket_id DESC NULLS LAST, id DESC LIMIT 1))
    LEFT JOIN deals ON deals.id = coalesce(occasion.deal, (SELECT max(id) FROM deals WHERE contact_id = contacts.id AND status = 'open'))
    LEFT JOIN LATERAL (
      SELECT queue_id, user_id, CASE WHEN kind = 'closed' THEN 'closed' WHEN user_id IS NULL THEN 'pending' ELSE 'open' END AS status
      FROM ticket_events WHERE ticket_id = tickets.id AND ${IS_A_MOVE} AND created_at <= occasion.seen
        AND EXISTS (SELECT FROM ticket_events WHERE ticket_id = tickets.id AND ${IS_A_MOVE} AND created_at > occasion.seen)
      ORDER BY id DESC LIMIT 1) AS stood ON true`;
}

export const TICKET_STATUS = sql`coalesce(stood.status, tickets.status)`;

const occasionColumns: Record<OccasionField, FilterColumn> = {
  'message.text': sql`messages.body`,
  'ticket.queue': sql`(CASE WHEN stood.status IS NULL THEN tickets.queue_id ELSE stood.queue_id END)`,
  'ticket.user': sql`(CASE WHEN stood.status IS NULL THEN tickets.user_id ELSE stood.user_id END)`,
  'ticket.status': TICKET_STATUS,
  'ticket.tag': { list: sql`tickets.tag_ids` },
  'ticket.bot': sql`(tickets.chatbot IS TRUE)`,
  'ticket.rating': sql`(
    SELECT substring(text FROM '^[0-9]')::int FROM ticket_events WHERE ticket_id = tickets.id AND kind = 'rated' ORDER BY id DESC LIMIT 1)`,
  'deal.stage': sql`coalesce(occasion.stage, deals.stage_id)`,
  'deal.status': sql`deals.status`,
  'deal.owner': sql`deals.owner_id`,
  'deal.value': sql`deals.value`,
  'deal.product': sql`(SELECT string_agg(item ->> 'name', ' ') FROM jsonb_array_elements(deals.items) AS item)`,
  'deal.lostReason': sql`deals.lost_reason`,
};

/** In what a message contains, commas part keywords of which any will do. */
function byKeyword(condition: Condition): Condition[] {
  const { field, op, value } = condition;
  return field === 'message.text' && op === 'contains'
    ? String(value)
        .split(/[,;](?!\d)/)
        .map((keyword) => ({ field, op, value: keyword }))
    : [condition];
}

/** For a statement on `sourceOf`: for each rule, the place of the first part of its filter that fails, or null. */
export async function firstUnmetOf(actor: Actor, rules: Rule[]): Promise<Sql> {
  const own = await readFields(actor);
  const fields = ruleFilterFields(own);
  const columns = { ...occasionColumns, ...(await columnsOfContact(own, rowByRow)) };

  /** A condition that no longer fits its field never holds, so that one broken rule stops no other. */
  async function holds(part: Filter['all'][number]): Promise<Sql> {
    const any = conditionsIn({ all: [part] })
      .flatMap(byKeyword)
      .filter((condition) => isSound(fields, condition))
      .map(asStoredIn(own));
    return compileFilter(actor, { all: [{ any }] }, fields, columns);
  }
  const places: Sql[] = [];
  for (const { filter } of rules) {
    let cases = sql`WHEN false THEN NULL`;
    for (const [place, part] of filter.all.entries())
      cases = sql`${cases} WHEN ${await holds(part)} IS NOT TRUE THEN ${place}::int`;
    places.push(sql`CASE ${cases} END::int`);
  }
  return sql`to_json(ARRAY[${listOf(places)}])`;
}

export const partOf = ({ filter }: Rule, place: number): Filter => ({
  all: filter.all.slice(place, place + 1),
});
