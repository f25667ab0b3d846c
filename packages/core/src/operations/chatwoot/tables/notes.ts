import type { TimelineKind, Translated } from '@balcao/contracts';
import { query, sql, type Sql } from '../../../infra/database/index.ts';
import { latestTicketOf, type Mapping, type Row } from '../../moveIn/index.ts';
import { languageOf, LOCALE, memberOf } from '../joins.ts';
import { marksOf } from '../markdown.ts';

const NOTE: Translated = { pt: 'Nota', en: 'Note', es: 'Nota' };
const COLUMNS = sql`company_id, ticket_id, kind, text, actor_id, created_at`;

export const entryOf = (row: Row, ticketId: unknown, text: string, actorId: number | null = null) => ({
  company_id: row.companyId,
  ticket_id: ticketId,
  kind: 'note' as TimelineKind,
  text,
  actor_id: actorId,
  created_at: row.createdAt,
});

export async function addToTimelines(entries: ReturnType<typeof entryOf>[]): Promise<void> {
  if (entries.length > 0)
    await query(sql`
      INSERT INTO ticket_events (${COLUMNS})
      SELECT ${COLUMNS} FROM json_populate_recordset(NULL::ticket_events, ${JSON.stringify(entries)})`);
}

/** A timeline is read by id, and its entries came table by table. */
export const sortTimelines = (ours: Sql) =>
  query(sql`
    WITH unsorted AS (
      DELETE FROM ticket_events WHERE ticket_id IN (
        SELECT ticket_id FROM ticket_events WHERE ${ours} GROUP BY 1
        HAVING array_agg(id ORDER BY id) <> array_agg(id ORDER BY created_at, id))
      RETURNING *)
    INSERT INTO ticket_events (${COLUMNS}) SELECT ${COLUMNS} FROM unsorted ORDER BY created_at, id`);

/** Here a note is in a ticket, and a contact's record shows those of all their tickets. */
export const contactNotes: Mapping = {
  table: 'notes',
  needs: ['content', 'contact_id'],
  joins: { user_id: memberOf('t.user_id'), locale: LOCALE },
  refers: { contact_id: 'contacts', user_id: 'account_users' },
  owner: ['contact_id'],
  async convert(row) {
    const [{ id }, text] = [row.parent('contact_id'), marksOf(row.text('content'))];
    const ticketId = await latestTicketOf(id);
    if (ticketId) return addToTimelines([entryOf(row, ticketId, text, row.idOf('user_id'))]);
    const extra = [{ name: `${NOTE[languageOf(row)]} ${row.day('created_at') ?? ''}`.trim(), value: text }];
    await query(
      sql`UPDATE contacts SET extra_info = extra_info || ${JSON.stringify(extra)}::jsonb WHERE id = ${id}`,
    );
    row.change("its contact has no conversation, so it is among the contact's other information");
  },
};
