import type { ContactEvent, StoredContactEvent } from '@balcao/contracts';
import type { UserActor } from '../../infra/access/index.ts';
import { allOf, query, Sql, sql } from '../../infra/database/index.ts';
import { extensionPoint } from '../../infra/runtime/index.ts';
import { findContact } from '../records/index.ts';

const PAGE_SIZE = 30;
const LONGEST_TEXT = 600;

export interface TimelineReader {
  actor: UserActor;
  contactId: number;
}

/** By kind, a statement that selects what this user may see: id, at, title, text, status, user's name and ticket's uuid. */
export const contactTimeline = extensionPoint<TimelineReader, Partial<Record<ContactEvent['kind'], Sql>>>();

export async function listContactEvents(
  actor: UserActor,
  contactId: number,
  { pageNumber, kind }: { pageNumber: number; kind?: ContactEvent['kind'] },
) {
  await findContact(actor, contactId);
  const parts = (await contactTimeline.run({ actor, contactId }))
    .flatMap((byKind) => Object.entries(byKind))
    .map(
      ([name, rows]) => sql`
      SELECT ${name}::text AS kind, id, at, coalesce(title, '') AS title, left(coalesce(text, ''), ${LONGEST_TEXT}) AS text,
        status::text, coalesce(user_name, '') AS user_name, ticket_uuid::text
      FROM (${rows}) AS part (id, at, title, text, status, user_name, ticket_uuid)`,
    );
  const events = await query<StoredContactEvent>(sql`
    WITH page AS (
      SELECT * FROM (${parts.reduce((all, part) => sql`${all} UNION ALL ${part}`)}) AS events WHERE ${allOf(kind && sql`kind = ${kind}`)}
      ORDER BY at DESC, kind, id DESC LIMIT ${PAGE_SIZE + 1} OFFSET ${(pageNumber - 1) * PAGE_SIZE}
    )
    SELECT page.*, (SELECT channel FROM connections WHERE id = tickets.connection_id), coalesce(subject, '') AS subject
    FROM page LEFT JOIN tickets ON page.kind = 'ticket' AND tickets.id = page.id AND tickets.contact_id = ${contactId}
    ORDER BY at DESC, page.kind, page.id DESC`);
  return { events: events.slice(0, PAGE_SIZE), hasMore: events.length > PAGE_SIZE };
}
