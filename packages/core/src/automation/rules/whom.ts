import type { whom } from '@balcao/contracts';
import type { z } from 'zod';
import { visibleTo } from '../../inbox/tickets/index.ts';
import type { Member } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';

export interface Subject {
  contactId: number;
  ticketId?: number | null;
}

/** Names each one's contact, with their ticket or else their latest, unless the reader may not see that. */
export async function nameContacts<Row extends Subject>(reader: Member, rows: Row[]) {
  const subjects = rows.map(({ contactId, ticketId }, place) => ({
    place,
    contact: contactId,
    ticket: ticketId,
  }));
  const seen = await query<
    NonNullable<z.input<typeof whom>> & { place: number; protocol: string | null }
  >(sql`
    SELECT place, contacts.id, contacts.name, tickets.uuid AS ticket_uuid, tickets.protocol
    FROM json_to_recordset(${JSON.stringify(subjects)}) AS subject (place integer, contact bigint, ticket bigint)
      JOIN contacts ON contacts.id = contact
      LEFT JOIN tickets ON tickets.id = coalesce(ticket, (SELECT max(id) FROM tickets WHERE contact_id = contact))
    WHERE tickets.id IS NULL OR ${visibleTo(reader)}`);
  const byPlace = new Map(seen.map((contact) => [contact.place, contact]));
  return rows.map((row, place) => ({ ...row, contact: byPlace.get(place) ?? null }));
}
