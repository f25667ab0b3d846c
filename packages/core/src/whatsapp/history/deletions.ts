import type { PastChat, PastMessage } from '../../channels/transport/index.ts';
import { identityKey, identityKeysOf, listVerifiedIdentities } from '../../contacts/identities/index.ts';
import type { Contact } from '../../contacts/records/index.ts';
import type { Ticket } from '../../inbox/tickets/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { amongTexts, prepared, query, sql } from '../../infra/database/index.ts';
import { now } from '../../infra/runtime/index.ts';
import { digest } from '../../infra/secrets/index.ts';

// What was deleted here is still on the phone, and must not come back with the next pairing.

/** An erased person's number must not be readable, and the official API's message ids hold it too. */
const digestOf = (text: string) => digest('deletions', text);

export async function recordDeletedContact({ companyId, id }: Contact): Promise<void> {
  const known = await listVerifiedIdentities(id);
  await query(sql`
    INSERT INTO deleted_contacts (company_id, alias_digest, deleted_at)
    SELECT ${companyId}, unnest(${known.map(identityKey).map(digestOf)}::text[]), ${now()}`);
}

export async function recordDeletedTicket({ companyId, id }: Ticket): Promise<void> {
  const messages = await query<{ channelId: string }>(
    sql`SELECT channel_id FROM messages WHERE ticket_id = ${id} AND channel_id IS NOT NULL`,
  );
  await query(sql`
    INSERT INTO deleted_messages (company_id, id_digest)
    SELECT ${companyId}, unnest(${messages.map(({ channelId }) => digestOf(channelId))}::text[])`);
}

export async function withoutDeleted(
  { companyId }: Actor,
  { chat, messages }: PastChat,
): Promise<PastMessage[]> {
  const ofChat = identityKeysOf(chat).map(digestOf);
  const marked = messages.map((message) => ({
    message,
    id: digestOf(message.channelId),
    people: [...ofChat, ...identityKeysOf(message.author).map(digestOf)],
  }));
  const deleted = await query<{ mark: string; deletedAt: Date | null }>(
    prepared(sql`
      SELECT alias_digest AS mark, deleted_at FROM deleted_contacts
      WHERE company_id = ${companyId} AND alias_digest ${amongTexts([...new Set(marked.flatMap(({ people }) => people))])}
      UNION ALL
      SELECT id_digest, NULL FROM deleted_messages
      WHERE company_id = ${companyId} AND id_digest ${amongTexts(marked.map(({ id }) => id))}`),
  );
  return marked
    .filter(
      ({ message, id, people }) =>
        !deleted.some(({ mark, deletedAt }) =>
          deletedAt ? people.includes(mark) && message.sentAt <= deletedAt : mark === id,
        ),
    )
    .map(({ message }) => message);
}
