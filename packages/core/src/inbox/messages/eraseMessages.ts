import type { Contact } from '../../contacts/records/index.ts';
import { forChange, identifier, query, sql } from '../../infra/database/index.ts';
import { Message } from './Message.ts';
import { refreshPreview } from './saveMessage.ts';

/** Removes what a contact wrote in groups and in others' threads, with their reactions, their votes and the quotes of it, and the copies that agents forwarded. */
export async function eraseMessagesWrittenBy({ id, companyId }: Contact): Promise<void> {
  const inGroups = sql`ticket_id IN (
    SELECT tickets.id FROM contacts JOIN tickets ON contact_id = contacts.id
    WHERE contacts.company_id = ${companyId} AND is_group AND contacts.id <> ${id})`;
  const written = sql`(forwarded_from = ${id} OR (contact_id = ${id} AND ticket_id NOT IN (SELECT id FROM tickets WHERE contact_id = ${id})))`;
  const latest = await query<{ id: number }>(
    sql`SELECT max(id) AS id FROM messages WHERE ${written} GROUP BY ticket_id`,
  );
  const oneOfEachTicket = await Message.findAll({ where: { id: latest.map((row) => row.id) }, ...forChange });

  // The raw form of an answer holds a copy of what it quotes.
  await query(
    sql`UPDATE messages SET raw = NULL WHERE quoted_id IN (SELECT id FROM messages WHERE ${written})`,
  );
  await query(sql`DELETE FROM messages WHERE ${written}`);
  for (const column of ['reactions', 'votes'].map(identifier))
    await query(sql`
      UPDATE messages SET revision = revision + 1, ${column} = (
        SELECT coalesce(jsonb_agg(given), '[]') FROM jsonb_array_elements(${column}) AS given
        WHERE given -> 'contactId' <> to_jsonb(${id}::bigint))
      WHERE ${inGroups} AND ${column} @> ${JSON.stringify([{ contactId: id }])}`);
  for (const message of oneOfEachTicket) await refreshPreview(message);
}
