import { resetLease } from '../../channels/transport/index.ts';
import { listVerifiedIdentities } from '../../contacts/identities/index.ts';
import { Contact } from '../../contacts/records/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { formsOfNumber } from '../../infra/phoneNumbers/index.ts';

/**
 * Deletes the encryption sessions, tokens and names that a company's links file under a contact's numbers and LIDs.
 * Each of those links starts again, since its worker holds copies. A new session is made if the person writes again.
 */
export async function deleteSessionsOf({ companyId, id }: Contact): Promise<void> {
  const users = (await listVerifiedIdentities(id)).flatMap(({ kind, value }) =>
    kind === 'number' ? formsOfNumber(value) : kind === 'lid' ? [value] : [],
  );
  const holding = sql`
    connection_id IN (SELECT id FROM connections WHERE company_id = ${companyId})
    AND substring(channel_keys.id FROM '^(?:.*@g\\.us::)?(\\d+)') = ANY(${users})
    AND NOT EXISTS (SELECT FROM connections WHERE connections.id = connection_id AND number = ANY(${users}))`;
  const links = await query<{ connectionId: number }>(
    sql`SELECT DISTINCT connection_id FROM channel_keys WHERE ${holding} ORDER BY 1`,
  );
  for (const { connectionId } of links) await resetLease(connectionId, { dropKeys: false });
  await query(sql`DELETE FROM channel_keys WHERE ${holding}`);
}
