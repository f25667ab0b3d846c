import { listIdentities } from '../../contacts/identities/index.ts';
import type { Contact } from '../../contacts/records/index.ts';
import { discardMessage, Message, saveMessage } from '../../inbox/messages/index.ts';
import { lockRecords, query, sql } from '../../infra/database/index.ts';

/** Takes an erased contact's addresses out of other people's tickets. */
export async function eraseFromCopies({ id, companyId, email }: Contact): Promise<void> {
  const held = (await listIdentities(id)).flatMap(({ kind, value }) => (kind === 'email' ? [value] : []));
  const addresses = [email.toLowerCase(), ...held].filter(Boolean);
  if (addresses.length === 0) return;
  const threads = sql`company_id = ${companyId} AND thread <> ''`;
  const inThreads = sql`ticket_id IN (SELECT id FROM tickets WHERE ${threads})`;
  await query(sql`
    UPDATE tickets SET revision = revision + 1, cc = ARRAY(SELECT unnest(cc) EXCEPT SELECT unnest(${addresses}::text[]))
    WHERE ${threads} AND cc && ${addresses}::text[]`);
  await query(sql`
    UPDATE messages SET revision = revision + 1, details = jsonb_set(details, '{cc}', (details -> 'cc') - ${addresses}::text[])
    WHERE ${inThreads} AND details -> 'cc' ?| ${addresses}::text[]`);

  // Each line of a notice is about one copy, and starts with its address.
  const notices = await lockRecords(
    Message,
    sql`${inThreads} AND details @> '{"mail": {"isReturnedCopy": true}}'
      AND regexp_split_to_array(body, '[[:space:]]') && ${addresses}::text[] ORDER BY id`,
  );
  for (const notice of notices) {
    const lines = notice.body.split('\n');
    const body = lines.filter((line) => !line.split(' ').some((word) => addresses.includes(word))).join('\n');
    await (body ? saveMessage(notice, { body }) : discardMessage(notice));
  }
}
