import { conditionsIn, ticketFields, valuesOf, type Filter } from '@balcao/contracts';
import { compileFilter, type FilterColumn } from '../../accounts/filters/index.ts';
import { storeOfRow } from '../../accounts/stores/index.ts';
import type { Actor, Member } from '../../infra/access/index.ts';
import { sql } from '../../infra/database/index.ts';
import { now } from '../../infra/runtime/index.ts';
import type { TicketCriteria } from './ticketCriteria.ts';
import { RUNNING_TARGETS } from './ticketView.ts';

// How each field of a filter on tickets is read.

type Field = keyof typeof ticketFields;

/** The tallies have these too, so that a filter on them alone is counted at once. */
const TALLIED: string[] = ['user', 'queue', 'store', 'connection', 'status', 'unread'] satisfies Field[];

const columnsFor = (actor: Actor): Record<Field, FilterColumn> => ({
  user: sql`user_id`,
  queue: sql`queue_id`,
  store: storeOfRow(actor),
  connection: sql`connection_id`,
  tag: { list: sql`tag_ids` },
  status: sql`status`,
  unread: sql`(unread_messages > 0)`,
  waitingMinutes: sql`floor(extract(epoch FROM ${now()} - waiting_since) / 60)`,
  target: sql`CASE WHEN status <> 'closed' THEN (
    SELECT CASE WHEN min(due_at) <= ${now()} THEN 'missed' WHEN min(warns_at) <= ${now()} THEN 'near' END FROM ${RUNNING_TARGETS}) END`,
  failed: sql`(id IN (SELECT ticket_id FROM messages WHERE ack = -1 AND origin <> 'campaign'))`,
  bot: sql`chatbot`,
  contactName: sql`(SELECT name FROM contacts WHERE id = contact_id)`,
  createdAt: sql`created_at`,
  updatedAt: sql`updated_at`,
});

/** A filter, in the parts that let a list use its tallies and its indexes. */
export async function criteriaOf(
  actor: Member,
  filter: Filter = { all: [] },
): Promise<TicketCriteria & { namesAgents: boolean }> {
  const tagIds: number[] = [];
  const [tallied, others]: [Filter, Filter] = [{ all: [] }, { all: [] }];
  for (const part of filter.all) {
    const isOneTag =
      'field' in part && part.field === 'tag' && part.op === 'is' && valuesOf(part).length === 1;
    if (isOneTag) tagIds.push(Number(valuesOf(part)[0]));
    else
      (conditionsIn({ all: [part] }).every(({ field }) => TALLIED.includes(field))
        ? tallied
        : others
      ).all.push(part);
  }
  const compile = (part: Filter) => compileFilter(actor, part, ticketFields, columnsFor(actor));
  return {
    place: tallied.all.length > 0 ? await compile(tallied) : sql`true`,
    tagIds,
    further: others.all.length > 0 ? [await compile(others)] : [],
    namesAgents: conditionsIn(filter).some(({ field }) => field === 'user'),
  };
}
