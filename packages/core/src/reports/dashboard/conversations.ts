import {
  canSeeTicket,
  conversation,
  conversationFields,
  type DrillDown,
  type TicketPlace,
} from '@balcao/contracts';
import type { z } from 'zod';
import { compileFilter } from '../../accounts/filters/index.ts';
import { placesOf, storeOfRow } from '../../accounts/stores/index.ts';
import type { Member } from '../../infra/access/index.ts';
import {
  allOf,
  byInstant,
  prepared,
  query,
  queryOne,
  Sql,
  sql,
  type Paging,
} from '../../infra/database/index.ts';
import { AGENT_ID, isWithinTarget, roundsBehind } from './measures.ts';
import { select, zoneOf, type Selection } from './selection.ts';

export type ConversationRow = z.input<typeof conversation> & { number: string | null };

function columnsFor(selection: Selection): Record<keyof typeof conversationFields, Sql> {
  const localStart = sql`started_at AT TIME ZONE ${zoneOf(selection)}`;
  return {
    user: AGENT_ID,
    queue: sql`queue_id`,
    store: storeOfRow(selection.actor),
    connection: sql`connection_id`,
    startedAt: sql`started_at`,
    hour: sql`date_part('hour', ${localStart})`,
    weekday: sql`date_part('isodow', ${localStart})`,
    firstReplyMinutes: sql`reply_seconds / 60.0`,
    withinTarget: sql`(${isWithinTarget()})`,
    rating: sql`rating`,
    reason: sql`reason`,
  };
}

/** The conversations behind a figure, to be counted, or read a page at a time. */
export async function openDrillDown(actor: Member, { figure, filter = { all: [] }, ...filters }: DrillDown) {
  const selection = await select(actor, filters);
  const { source, at, isLive } = roundsBehind(figure, selection);
  const matching = sql`${source} AND ${await compileFilter(actor, filter, conversationFields, columnsFor(selection))}`;

  async function read(paging: Paging) {
    const page = byInstant(paging, at === 'startedAt' ? sql`started_at` : sql`closed_at`, sql`id`, 'DESC');
    const paged = sql`${matching} AND ${allOf(page.condition)} ${page.order} ${page.limit}`;
    // The page is found in the index alone, so a narrow filter reads no row that it passes over.
    const byIndex = sql`rounds WHERE company_id = ${actor.companyId} AND id = ANY(ARRAY(SELECT id FROM ${paged})) ${page.order}`;
    const rounds = await query<StoredRound>(sql`
      SELECT id, ticket_id, user_id, queue_id, connection_id, former_user ->> 'name' AS former_name, started_at, closed_at,
        wait_seconds, reply_seconds, support_seconds, ${isWithinTarget()} AS is_within_target, rating, reason
      FROM ${isLive ? paged : byIndex}`);
    const { rows, ...more } = page.pageOf(rounds, (round) => round[at] ?? round.startedAt);
    return { conversations: await withNames(actor, rows), ...more };
  }
  return { selection, read, count: () => queryOne<{ count: number }>(sql`SELECT count(*) FROM ${matching}`) };
}

export async function listConversations(actor: Member, request: DrillDown & Paging) {
  const { read, count } = await openDrillDown(actor, request);
  const [page, total] = await Promise.all([read(request), count()]);
  return { ...page, ...total };
}

type Named = 'userName' | 'queueName' | 'storeName' | 'connectionName';

interface StoredRound extends Omit<ConversationRow, Named | 'ticket' | 'number'> {
  ticketId: number;
  userId: number | null;
  queueId: number | null;
  connectionId: number | null;
  formerName: string | null;
}

interface Names extends Record<Named, string | null>, TicketPlace {
  uuid: string | null;
  protocol: string;
  contactName: string;
  number: string;
}

/** What is deleted, or hidden from this reader, keeps its row and loses its person. */
async function withNames(actor: Member, rounds: StoredRound[]): Promise<ConversationRow[]> {
  const ids = (field: 'ticketId' | 'userId' | 'queueId' | 'connectionId') =>
    sql`(SELECT ${rounds.map((round) => round[field])}::bigint[])`;
  const names = await query<Names>(
    prepared(sql`
      SELECT tickets.uuid, protocol, status, tickets.user_id, tickets.queue_id, tickets.connection_id, contacts.name AS contact_name, number,
        (SELECT name FROM users WHERE id = page.user_id) AS user_name,
        queue.name AS queue_name, connection.name AS connection_name, store.name AS store_name
      FROM unnest(${ids('ticketId')}, ${ids('userId')}, ${ids('queueId')}, ${ids('connectionId')})
          WITH ORDINALITY AS page (ticket_id, user_id, queue_id, connection_id, place)
        LEFT JOIN tickets ON tickets.id = page.ticket_id
        LEFT JOIN contacts ON contacts.id = tickets.contact_id
        LEFT JOIN (${placesOf(actor, 'queues')}) AS queue ON queue.id = page.queue_id
        LEFT JOIN (${placesOf(actor, 'connections')}) AS connection ON connection.id = page.connection_id
        LEFT JOIN (${placesOf(actor, 'stores')}) AS store ON store.id = coalesce(queue.store_id, connection.store_id)
      ORDER BY place`),
  );
  return rounds.map((round, index) => {
    const found = names[index] as Names;
    const { uuid, protocol, contactName, number } = found;
    const isShown = uuid !== null && canSeeTicket(actor, found);
    return {
      ...round,
      ticket: isShown ? { uuid, protocol, contactName: contactName || number } : null,
      number: isShown ? number : null,
      userName: found.userName ?? round.formerName ?? '',
      queueName: found.queueName ?? '',
      storeName: found.storeName ?? '',
      connectionName: found.connectionName ?? '',
    };
  });
}
