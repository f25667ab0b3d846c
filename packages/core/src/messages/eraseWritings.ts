import type { Contact } from '../contacts/index.ts';
import { forChange, query, sql } from '../database/index.ts';
import { Message } from './Message.ts';
import { refreshPreview } from './saveMessage.ts';

/** Removes what a contact wrote in groups, with their reactions and the quotes of it. */
export async function eraseWritingsOf({ id, companyId }: Contact): Promise<void> {
  const inGroups = sql`ticket_id IN (
    SELECT tickets.id FROM contacts JOIN tickets ON contact_id = contacts.id
    WHERE contacts.company_id = ${companyId} AND is_group AND contacts.id <> ${id})`;
  const written = sql`contact_id = ${id} AND ${inGroups}`;
  const latest = await query<{ id: number }>(
    sql`SELECT max(id) AS id FROM messages WHERE ${written} GROUP BY ticket_id`,
  );
  const oneOfEachTicket = await Message.findAll({ where: { id: latest.map((row) => row.id) }, ...forChange });

  // The raw form of an answer holds a copy of what it quotes.
  await query(
    sql`UPDATE messages SET raw = NULL WHERE quoted_id IN (SELECT id FROM messages WHERE ${written})`,
  );
  await query(sql`DELETE FROM messages WHERE ${written}`);
  await query(sql`
    UPDATE messages SET revision = revision + 1, reactions = (
      SELECT coalesce(jsonb_agg(reaction), '[]') FROM jsonb_array_elements(reactions) AS reaction
      WHERE reaction -> 'contactId' <> to_jsonb(${id}::bigint))
    WHERE ${inGroups} AND reactions @> ${JSON.stringify([{ contactId: id }])}`);
  for (const message of oneOfEachTicket) await refreshPreview(message);
}
